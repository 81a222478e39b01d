package io.datatransform.core.jdbc;

import java.time.Duration;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What the user asks to read, as it was typed. What is not set is blank or null. */
public record Request(
        String table,
        String customQuery,
        String columns,
        String where,
        String cursor,
        String keys,
        String initialCursor,
        Duration lateRowWindow,
        @Nullable ZoneId cursorZone) {}
