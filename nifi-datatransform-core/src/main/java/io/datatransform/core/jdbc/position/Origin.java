package io.datatransform.core.jdbc.position;

import java.util.List;

/**
 * What a position is a position in.
 *
 * @param from the table or query, as SQL
 */
public record Origin(String catalog, String from, String cursor, List<String> keys) {}
