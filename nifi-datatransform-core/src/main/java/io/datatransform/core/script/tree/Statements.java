package io.datatransform.core.script.tree;

import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The statements other than loops. */
public final class Statements {
    private static final int CATCH_STEPS = 700;

    /** One {@code catch}. */
    public record Handler(Variable variable, Statement body) {}

    private Statements() {}

    public static Statement expression(Node node) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                node.evaluate(frame);
                return Ending.NORMAL;
            }

            @Override
            public Statement asLast(Function<Node, Statement> returning) {
                return returning.apply(node);
            }
        };
    }

    public static Statement block(List<Statement> list) {
        Statement[] statements = list.toArray(Statement[]::new);
        return statements.length == 1
                ? statements[0]
                : new Statement() {
                    @Override
                    Ending execute(Frame frame) {
                        for (Statement statement : statements) {
                            Ending ending = statement.execute(frame);
                            if (ending != Ending.NORMAL) {
                                return ending;
                            }
                        }
                        return Ending.NORMAL;
                    }

                    @Override
                    public Statement asLast(Function<Node, Statement> returning) {
                        List<Statement> changed = new ArrayList<>(list);
                        if (!list.isEmpty()) {
                            changed.set(
                                    list.size() - 1, list.get(list.size() - 1).asLast(returning));
                        }
                        return block(changed);
                    }
                };
    }

    public static Statement declaration(Variable variable, Node value) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                frame.slots[variable.slot()] = value.evaluateAs(variable.type(), frame);
                return Ending.NORMAL;
            }
        };
    }

    /** A whole chain of {@code else if}. A last {@code else} is one more branch than there are tests. */
    public static Statement choice(Node[] tests, Statement[] branches) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                int taken = 0;
                while (taken < tests.length && !tests[taken].test(frame)) {
                    taken++;
                }
                return taken < branches.length ? branches[taken].execute(frame) : Ending.NORMAL;
            }

            @Override
            public Statement asLast(Function<Node, Statement> returning) {
                return choice(
                        tests,
                        Stream.of(branches)
                                .map(branch -> branch.asLast(returning))
                                .toArray(Statement[]::new));
            }
        };
    }

    public static Statement jump(Statement.Ending ending) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                return ending;
            }
        };
    }

    public static Statement returning(Node value, ScriptType type) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                frame.result = type == ScriptType.BOOLEAN ? (Object) value.test(frame) : value.evaluateAs(type, frame);
                return Ending.RETURN;
            }
        };
    }

    public static Statement throwing(Node exception) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                Object value = exception.evaluate(frame);
                throw value instanceof ScriptError error
                        ? exception.failed(error, frame)
                        : exception.unfit(
                                frame,
                                value,
                                "but throw needs an exception, such as new IllegalArgumentException('why').");
            }
        };
    }

    public static Statement attempt(Statement body, List<Handler> handlers) {
        return new Statement() {
            @Override
            Ending execute(Frame frame) {
                try {
                    return body.execute(frame);
                } catch (ScriptError e) {
                    for (Handler handler : handlers) {
                        if (handler.variable().type().isInstance(e)) {
                            frame.space().step(CATCH_STEPS);
                            frame.slots[handler.variable().slot()] = e;
                            return handler.body().execute(frame);
                        }
                    }
                    throw e;
                }
            }

            @Override
            public Statement asLast(Function<Node, Statement> returning) {
                return attempt(
                        body.asLast(returning),
                        handlers.stream()
                                .map(each ->
                                        new Handler(each.variable(), each.body().asLast(returning)))
                                .toList());
            }
        };
    }
}
