package io.datatransform.core.jolt;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A Jolt chain, ready to run. Concurrent tasks share it. */
public final class JoltChain {
    private static final String FORM = "[{\"operation\": \"shift\", \"spec\": {…}}]";

    private final List<Operation> operations = new ArrayList<>();
    private final Limits limits;

    /**
     * @param parameters what modify reads as {@code ^name}
     * @throws ConfigException if the spec is no good
     */
    public JoltChain(Value spec, Map<String, Value> parameters, Limits limits) {
        this.limits = limits;
        if (spec instanceof JsonObject object && object.get(Operation.NAME) != null) {
            throw new ConfigException("Found one Jolt operation where a chain should be. Put [ and ] around it.");
        }
        if (!(spec instanceof JsonArray chain) || chain.size() == 0) {
            throw new ConfigException("Found " + (spec instanceof JsonArray ? "an empty list" : spec.kind())
                    + " where a Jolt chain should be. Wrap the spec with the name of its operation: " + FORM + ".");
        }
        for (int i = 0; i < chain.size(); i++) {
            if (!(chain.get(i) instanceof JsonObject entry)
                    || !(entry.get(Operation.NAME) instanceof JsonString name)) {
                throw new ConfigException(
                        "Entry " + (i + 1) + " of the Jolt chain names no operation. A chain looks like " + FORM + ".");
            }
            operations.add(new Operation(i + 1, name.text(), entry.get(Operation.SPEC), parameters, limits));
        }
    }

    /** @throws DataException if Jolt fails on the record, or makes nothing or too much of it */
    public Value apply(Value record) {
        TreeSize.checkBeforeConverting(record, limits);
        TypedLeaves typed = new TypedLeaves();
        Object tree = Trees.of(record, typed);
        boolean shared = false;
        for (Operation operation : operations) {
            Interruption.check();
            // A change to one place must not show in another, and only a copy has plain nulls.
            tree = operation.apply(shared ? Trees.copy(tree) : tree);
            shared = operation.sharesValues();
            try {
                TreeSize.check(tree, limits);
            } catch (Misfit misfit) {
                Misfit.throwFirstIn(tree, Location.ROOT);
                throw misfit;
            }
        }
        if (tree == null) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The Jolt spec gives null, as a shift does when nothing in the record matches. If it is written for a whole array, set "
                            + Setting.TOP_LEVEL_ARRAY.to("One Record")
                            + "; otherwise compare its keys with the record's.");
        }
        return Trees.toValue(typed.restoredIn(tree, record));
    }
}
