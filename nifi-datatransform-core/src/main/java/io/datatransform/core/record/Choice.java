package io.datatransform.core.record;

/** One of the fixed values of a setting. Saved flows hold the label, so it never changes. */
public interface Choice {
    String label();
}
