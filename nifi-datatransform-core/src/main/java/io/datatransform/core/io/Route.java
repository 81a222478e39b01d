package io.datatransform.core.io;

import java.util.Set;

/** Where records go. */
public record Route(String name) {
    /** Among the names of routes, it lets steps name any other. No user can give it, since commas separate theirs. */
    public static final String ANY_NAME = ",";

    public static final Route MAIN = new Route("success");
    public static final Route REJECTED = new Route("rejected");

    /** They have a meaning already, so no route of the user's may have one. */
    public static final Set<String> RESERVED_NAMES = Set.of(MAIN.name(), "failure", REJECTED.name());
}
