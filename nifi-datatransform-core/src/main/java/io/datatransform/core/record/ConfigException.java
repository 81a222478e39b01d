package io.datatransform.core.record;

/** A mistake in the set-up, as opposed to one in the data. The message is for the user. */
public final class ConfigException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private boolean placed;

    public ConfigException(String problem) {
        super(problem);
    }

    /** It may hold references, as {@link Wording} explains. */
    public String problem() {
        return String.valueOf(super.getMessage());
    }

    @Override
    public String getMessage() {
        return Wording.PLAIN.apply(problem());
    }

    /** Names the place in the user's text, unless a deeper layer already has. */
    public ConfigException at(String place) {
        if (placed) {
            return this;
        }
        ConfigException located = new ConfigException(place + ": " + problem());
        located.placed = true;
        return located;
    }
}
