package io.datatransform.core.io;

import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;

/** Makes a result of each element where another stage gives an array. */
public record ElementsOfResults(Stage.Factory inner) implements Stage.Factory {
    @Override
    public Stage start(RunContext run) {
        Stage stage = inner.start(run);
        return (record, out) -> stage.apply(record, new Emitter() {
            @Override
            public void emit(Route route, Value result) {
                Values.asList(result).forEach(element -> out.emit(route, element));
            }

            @Override
            public boolean holdsResults() {
                return out.holdsResults();
            }

            @Override
            public void stopHolding() {
                out.stopHolding();
            }
        });
    }
}
