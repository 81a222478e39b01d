package io.datatransform.core.run;

import io.datatransform.core.FatalDataException;
import io.datatransform.core.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes any number of results from one record. */
public interface Transform {
    /**
     * @param rejectable whether an error rejects the record alone. If so, it must be thrown before the first result is
     *     given, or the record would end in two places.
     */
    void apply(InputRecord record, boolean rejectable, Consumer<Value> results);

    /**
     * Follows the last record.
     *
     * @throws FatalDataException if the content as a whole is not what was expected
     */
    default void finish() {}

    /**
     * Passes each result through a function. Where a record can be rejected, all its results pass before any is given.
     *
     * @param next gives what takes a result's place, or throws
     */
    default Transform then(Function<Value, List<Value>> next) {
        Transform first = this;
        return new Transform() {
            @Override
            public void apply(InputRecord record, boolean rejectable, Consumer<Value> results) {
                List<Value> held = new ArrayList<>();
                first.apply(record, rejectable, result -> next.apply(result).forEach(rejectable ? held::add : results));
                held.forEach(results);
            }

            @Override
            public void finish() {
                first.finish();
            }
        };
    }

    static Transform of(UnaryOperator<Value> change) {
        return (record, rejectable, results) -> results.accept(change.apply(record.value()));
    }
}
