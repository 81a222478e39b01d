package io.datatransform.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;

/** A command, which gives its exit code or throws what {@link Errors} reports. */
interface Subcommand extends Callable<Integer> {
    /** Adds the flags that are made from the shared properties. */
    void addFlags(CommandSpec command);
}
