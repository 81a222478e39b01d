package io.datatransform.benchmark;

/** A piece of work, as this bundle does it and as its peers do. */
interface Job extends AutoCloseable {
    /** The best way that the given version has. */
    Side ours(Bundle bundle, InputSpec spec) throws Exception;

    void addPeers(Contest contest, InputSpec spec) throws Exception;

    /** Whether release 0.1.0 can do it at all. */
    default boolean isInRelease() {
        return true;
    }

    @Override
    default void close() {}
}
