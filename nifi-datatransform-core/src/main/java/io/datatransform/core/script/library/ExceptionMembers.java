package io.datatransform.core.script.library;

import io.datatransform.core.script.value.ScriptError;
import java.text.ParseException;
import java.time.DateTimeException;
import java.time.format.DateTimeParseException;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.time.zone.ZoneRulesException;
import java.util.ConcurrentModificationException;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.NoSuchElementException;

/** The exceptions that a script can throw and catch. */
final class ExceptionMembers {
    private static final List<Class<? extends Exception>> TYPES = List.of(
            Exception.class,
            RuntimeException.class,
            ArithmeticException.class,
            ArrayIndexOutOfBoundsException.class,
            ClassCastException.class,
            ConcurrentModificationException.class,
            DateTimeException.class,
            DateTimeParseException.class,
            IllegalArgumentException.class,
            IllegalFormatException.class,
            IllegalStateException.class,
            IndexOutOfBoundsException.class,
            NegativeArraySizeException.class,
            NoSuchElementException.class,
            NullPointerException.class,
            NumberFormatException.class,
            ParseException.class,
            StringIndexOutOfBoundsException.class,
            UnsupportedOperationException.class,
            UnsupportedTemporalTypeException.class,
            ZoneRulesException.class);

    private ExceptionMembers() {}

    static void addTo(Table table) {
        table.costs(10, false);
        for (Class<? extends Exception> type : TYPES) {
            table.type(type.getSimpleName(), type)
                    .function(
                            "new([message])",
                            a -> ScriptError.thrown(type, a.has(0) && a.value(0) != null ? a.text(0) : null));
        }
        table.type("Exception", ScriptError.class).get("getMessage/getLocalizedMessage", ScriptError::javaMessage);
    }
}
