package io.datatransform.core.steps.network;

import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import org.jspecify.annotations.Nullable;

/** The options that the steps on a network flow share. */
final class FlowFields {
    static final Option<Field> SOURCE_IP = input("source_ip", "source.ip", "The path of the source's address.");
    static final Option<Field> DESTINATION_IP =
            input("destination_ip", "destination.ip", "The path of the destination's address.");
    static final Option<Boolean> IGNORE_MISSING =
            Option.flag("ignore_missing", true, "Whether to do nothing if a field that it needs is absent or null.");

    private FlowFields() {}

    /** Most flows lack some of these fields, so none is reported as a path that matches nothing. */
    static Option<Field> input(String name, String preset, String description) {
        return Option.preset(name, preset, FlowFields::one, description);
    }

    static Option<Field> target(String preset) {
        return Option.preset("target_field", preset, FlowFields::one, "Where the result goes.");
    }

    static Field one(Value written, BuildContext context) {
        return Readers.target(written, context).requireDefinite("This option");
    }

    /** As {@link #valueOf}, for a field that must hold an IP address. */
    static @Nullable Value addressOf(Field field, Document document, boolean ignoreMissing) {
        Value value = valueOf(field, document, ignoreMissing);
        if (value != null && !IpAddresses.isValid(value.text())) {
            throw IpAddresses.noAddress(value.text()).at(field.pathIn(document).location());
        }
        return value;
    }

    /** Null if it is absent or null, and that is to be ignored. */
    static @Nullable Value valueOf(Field field, Document document, boolean ignoreMissing) {
        Value value = field.valueIn(document);
        if (value != null && !value.isNull()) {
            return value;
        }
        if (ignoreMissing) {
            return null;
        }
        Location at = field.pathIn(document).location();
        throw value == null
                ? Field.absent(at)
                : FieldChange.wrongKind(value, "a value").at(at);
    }
}
