package io.datatransform.core.jolt;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.text.BoundedRegex;
import io.joltcommunity.jolt.common.Optional;
import io.joltcommunity.jolt.modifier.function.Function;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The functions of one modify operation, and what their calls may cost. */
final class JoltFunctions {
    /** About what a value in a new container takes in memory. */
    private static final long VALUE_BYTES = 32;

    private final Map<String, JoltFunction> byName = new TreeMap<>();
    private final DateFunctions dates = new DateFunctions();
    private final Limits limits;

    /** How much the calls for the record at hand have made. Jolt hands a function nothing but its arguments. */
    private final ThreadLocal<AtomicLong> made = new ThreadLocal<>();

    /** Jolt takes any exception in a function for "no result", and goes on. */
    private static final class Abort extends Error {
        private static final long serialVersionUID = 1;

        private final RuntimeException reason;

        Abort(RuntimeException reason) {
            super(null, null, false, false);
            this.reason = reason;
        }
    }

    JoltFunctions(Limits limits) {
        this.limits = limits;
        NumberFunctions.addTo(byName);
        ListFunctions.addTo(byName, limits);
        new TextFunctions(limits).addTo(byName);
        dates.addTo(byName);
        Map.of(
                        "noop", Function.noop,
                        "isPresent", Function.isPresent,
                        "notNull", Function.notNull,
                        "isNull", Function.isNull,
                        "uuid", Function.uuid)
                .forEach((name, function) ->
                        byName.put(name, call -> function.apply(call.arguments().toArray())));
    }

    /** One of Jolt's own, which gives no result for arguments that do not fit. */
    static JoltFunction stock(Function function, String usage) {
        return call -> {
            try {
                Optional<Object> result = function.apply(call.arguments().toArray());
                return result.isPresent() ? result : call.refuseArguments(usage);
            } catch (IndexOutOfBoundsException e) {
                return call.refuseArguments(usage);
            }
        };
    }

    boolean has(String name) {
        return byName.containsKey(name);
    }

    /** @throws ConfigException if text that the spec gives a function is no good in that position */
    void prepare(String name, int position, String text) {
        dates.prepare(name, position, text);
        if ((name.equals("split") && position == 0) || (name.equals("replaceAll") && position == 1)) {
            new BoundedRegex(text);
        }
    }

    /** @throws ConfigException if there is none of that name */
    Function forJolt(String name, boolean hasFallback) {
        var function = byName.get(name);
        if (function == null) {
            throw new ConfigException("There is no function " + Excerpts.quoted(name) + ". "
                    + Suggestions.forName(name, byName.keySet()));
        }
        return arguments -> {
            try {
                return counted(function, new Call(name, Arrays.asList(arguments), hasFallback));
            } catch (Misfit misfit) {
                return Optional.of(misfit);
            } catch (RuntimeException e) {
                throw new Abort(e);
            }
        };
    }

    /** Runs what calls the functions on one record. */
    void during(Runnable work) {
        made.set(new AtomicLong());
        try {
            work.run();
        } catch (Abort abort) {
            throw abort.reason;
        } finally {
            made.remove();
        }
    }

    private Optional<Object> counted(JoltFunction function, Call call) {
        Interruption.check();
        for (Object argument : call.arguments()) {
            if (argument instanceof Misfit earlier) {
                throw earlier;
            }
        }
        try {
            Optional<Object> result = function.apply(call);
            return result.isPresent() ? Optional.of(unshared(result.get())) : result;
        } catch (ConfigException e) {
            call.refuse("fails. " + e.getMessage());
            return Optional.empty();
        }
    }

    /** A container may be, or hold, another field of the record. A later change to one must not show in the other. */
    private @Nullable Object unshared(@Nullable Object result) {
        boolean isContainer = result instanceof Map || result instanceof List;
        long bytes = isContainer
                ? TreeSize.bytes(result, VALUE_BYTES, limits)
                : result instanceof String text ? text.length() : 0;
        limits.checkGrowth(made.get().addAndGet(bytes));
        return isContainer ? Trees.copy(result) : result;
    }
}
