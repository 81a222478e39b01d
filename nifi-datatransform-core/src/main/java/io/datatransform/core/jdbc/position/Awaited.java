package io.datatransform.core.jdbc.position;

import java.time.Instant;
import java.util.List;

/**
 * The transactions that must end before the marks up to a time can raise the floor.
 *
 * @param transactions hashes of their names
 * @param belowNumber on a server that numbers its transactions, all with a lower number too; else 0
 */
public record Awaited(Instant marksUpTo, List<Integer> transactions, long belowNumber) {}
