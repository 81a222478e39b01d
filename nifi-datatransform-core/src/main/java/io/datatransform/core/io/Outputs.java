package io.datatransform.core.io;

import io.datatransform.core.record.Wording;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a front end keeps what a run makes. It delivers all of that, or none. */
public interface Outputs {
    /** For a run whose sinks write nothing that is kept. */
    Outputs NOWHERE = route -> Output.into(OutputStream.nullOutputStream());

    Output create(Route route);

    /** The attributes that each output starts with. */
    default Map<String, String> inherited() {
        return Map.of();
    }

    /** For the messages that are written into outputs. */
    default Wording wording() {
        return Wording.PLAIN;
    }

    /** The file that is being read, which the rejects name; null where the front end keeps them with their input. */
    default @Nullable String inputFile() {
        return null;
    }

    /** For all outputs of the route, which may be thousands. An output's own count over these. */
    default void putOnEach(Route route, Map<String, String> attributes) {}

    /** For a front end that passes the input on. */
    default void putOnInput(Map<String, String> attributes) {}

    /** The action runs only once all outputs are safe, and never if none is kept. */
    default void afterDelivery(Runnable action) {}
}
