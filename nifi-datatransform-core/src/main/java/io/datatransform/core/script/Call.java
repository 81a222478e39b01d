package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;

/** The arguments of one call, each checked for its type as it is asked for. */
record Call(String name, Document document, List<Term> terms, Value[] values) {
    static Call evaluate(String name, Document document, List<Term> terms) {
        return new Call(name, document, terms, Term.evaluateAll(terms, document));
    }

    Value value(int index) {
        return values[index];
    }

    String text(int index) {
        if (values[index] instanceof JsonString string) {
            return string.text();
        }
        throw needs(index, "a string. Test it first with instanceof String.");
    }

    JsonNumber number(int index) {
        return terms.get(index).asNumber(document, values[index], name);
    }

    int integer(int index) {
        Integer whole = Arithmetic.asInt(values[index]);
        if (whole == null) {
            throw needs(index, "a whole number. Test it first with instanceof Integer.");
        }
        return whole;
    }

    /** A place in a string or an array. */
    int position(int index, int least, int most) {
        int position = integer(index);
        if (position < least || position > most) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "In the condition, the position " + position + " is out of range for " + name
                            + ". Test the value's length() or size() first.");
        }
        return position;
    }

    JsonArray array(int index) {
        if (values[index] instanceof JsonArray array) {
            return array;
        }
        throw needs(index, "an array. Test it first with instanceof List; splitOnToken(',') makes one of a string.");
    }

    DataException needs(int index, String what) {
        return terms.get(index).unfit(document, values[index], "but " + name + " needs " + what);
    }
}
