package io.datatransform.core.io;

/** Where records go. */
public record Route(String name) {
    public static final Route MAIN = new Route("success");
    public static final Route REJECTED = new Route("rejected");
}
