package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Spool;
import io.datatransform.core.script.Condition;
import io.datatransform.core.table.TableOptions;
import org.apache.iceberg.Schema;
import org.jspecify.annotations.Nullable;

/** The sinks for one content. After a run that has not failed, it has that content's load. */
public final class Loader implements Sink.Factory {
    private final Target target;
    private final TableOptions options;
    private final @Nullable Condition deleteCondition;
    private final Spool spool;
    private Schema schema;
    private @Nullable Load load;

    Loader(Target target, Schema schema, TableOptions options, @Nullable Condition deleteCondition, Spool spool) {
        this.target = target;
        this.schema = schema;
        this.options = options;
        this.deleteCondition = deleteCondition;
        this.spool = spool;
    }

    @Override
    public Sink open(Route route, boolean inArray, RunContext run) {
        target.checkWritable();
        target.warnings().forEach(run::warn);
        return new LoadSink(this, schema, spool, run);
    }

    public Load load() {
        return requireNonNull(load, "The run has not finished");
    }

    Target target() {
        return target;
    }

    TableOptions options() {
        return options;
    }

    @Nullable
    Condition deleteCondition() {
        return deleteCondition;
    }

    /** @param known has the types that the next run starts with */
    Flow.StartOver startOver(Schema known) {
        schema = known;
        return new Flow.StartOver();
    }

    void finished(Load result) {
        load = result;
    }
}
