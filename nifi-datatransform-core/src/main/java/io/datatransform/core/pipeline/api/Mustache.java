package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One string of a template, with Mustache's sections and Elasticsearch's functions toJson, join and url. */
final class Mustache {
    private static final int MAX_NESTING = 20;
    private static final Pattern JOIN = Pattern.compile("(?is)join(?: delimiter='(.*)')?");

    private final List<Part> parts;
    private final Limits limits;

    private interface Part {
        void write(Output out);
    }

    private record Literal(String text) implements Part {
        @Override
        public void write(Output out) {
            out.append(text);
        }
    }

    /** @param scopes what the open sections stand for, the innermost last */
    private record Output(StringBuilder text, Document document, List<Value> scopes, Limits limits) {
        void append(String more) {
            limits.checkNewText((long) text.length() + more.length());
            text.append(more);
        }

        void write(List<Part> parts) {
            for (int i = 0; i < parts.size(); i++) {
                parts.get(i).write(this);
            }
        }

        Value valueOf(Variable variable) {
            return variable.valueIn(document, scopes);
        }
    }

    /** A section whose end has not come yet. */
    private record Open(Placeholder tag, List<Part> outside) {
        String name() {
            return tag.content().substring(1).strip();
        }
    }

    private Mustache(List<Part> parts, Limits limits) {
        this.parts = parts;
        this.limits = limits;
    }

    static Mustache parse(String text, BuildContext context, boolean urlEncoded) {
        Parser parser = new Parser(context, urlEncoded);
        Placeholder.split(text, parser::literal, parser::tag);
        return new Mustache(parser.finish(), context.limits());
    }

    /** Its text, if that is the same for every record. */
    @Nullable
    String constant() {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            if (!(part instanceof Literal literal)) {
                return null;
            }
            limits.checkNewText((long) text.length() + literal.text().length());
            text.append(literal.text());
        }
        return text.toString();
    }

    String textFor(Document document) {
        Output out = new Output(new StringBuilder(), document, new ArrayList<>(0), limits);
        out.write(parts);
        return out.text().toString();
    }

    private static String textOf(Value value) {
        return value.isNull() ? "" : value.text();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    private static Part value(Variable variable, UnaryOperator<String> encoding) {
        Value constant = variable.constant();
        return constant != null
                ? new Literal(encoding.apply(textOf(constant)))
                : out -> out.append(encoding.apply(textOf(out.valueOf(variable))));
    }

    /** What a section is written for: each element of an array, and any other value but null, false and empty text. */
    private static List<Value> turns(Value value) {
        boolean nothing = value.isNull()
                || value.equals(JsonLiteral.FALSE)
                || (value instanceof JsonString text && text.isEmpty());
        return nothing ? List.of() : Values.asList(value);
    }

    private static Part section(Variable variable, List<Part> body) {
        return out -> {
            for (Value turn : turns(out.valueOf(variable))) {
                // Sections inside one another multiply their turns, also if they write nothing.
                out.document().budget().add(0, 1);
                out.scopes().add(turn);
                out.write(body);
                out.scopes().remove(out.scopes().size() - 1);
            }
        };
    }

    private static Part inverted(Variable variable, List<Part> body) {
        return out -> {
            if (turns(out.valueOf(variable)).isEmpty()) {
                out.write(body);
            }
        };
    }

    private static Part join(Variable variable, String delimiter) {
        return out -> {
            List<Value> elements = Values.asList(out.valueOf(variable));
            for (int i = 0; i < elements.size(); i++) {
                out.append(i == 0 ? "" : delimiter);
                out.append(textOf(elements.get(i)));
            }
        };
    }

    private static Part url(List<Part> body) {
        return out -> {
            int start = out.text().length();
            out.write(body);
            String plain = out.text().substring(start);
            out.text().setLength(start);
            out.append(encoded(plain));
        };
    }

    private static final class Parser {
        private final BuildContext context;
        private final boolean urlEncoded;
        private final Deque<Open> open = new ArrayDeque<>();
        private List<Part> parts = new ArrayList<>();

        Parser(BuildContext context, boolean urlEncoded) {
            this.context = context;
            this.urlEncoded = urlEncoded;
        }

        void literal(String text) {
            if (!text.isEmpty()) {
                parts.add(new Literal(text));
            }
        }

        void tag(Placeholder tag) {
            String content = tag.content();
            switch (content.isEmpty() ? ' ' : content.charAt(0)) {
                case '!' -> {
                    // A comment gives no text.
                }
                case '#', '^' -> start(tag);
                case '/' -> end(tag);
                case '&' -> parts.add(value(variable(content.substring(1).strip()), text -> text));
                case '>', '=' ->
                    throw new ConfigException("The Mustache tag " + Excerpts.quoted(tag.source())
                            + " is not supported. Write the text out, with {{ and }} around each field.");
                default ->
                    parts.add(value(
                            variable(content),
                            urlEncoded && !tag.source().startsWith("{{{") ? Mustache::encoded : text -> text));
            }
        }

        List<Part> finish() {
            if (!open.isEmpty()) {
                throw new ConfigException(
                        "The section " + Excerpts.quoted(open.element().tag().source()) + " has no end. Close it with "
                                + Excerpts.quoted("{{/" + open.element().name() + "}}") + ".");
            }
            return parts;
        }

        private Variable variable(String name) {
            return Variable.of(name, context, open.isEmpty());
        }

        private void start(Placeholder tag) {
            if (open.size() == MAX_NESTING) {
                throw new ConfigException("A template has more than " + MAX_NESTING
                        + " sections inside one another, which is the limit.");
            }
            open.push(new Open(tag, parts));
            parts = new ArrayList<>();
        }

        private void end(Placeholder tag) {
            Open section = open.poll();
            String name = tag.content().substring(1).strip();
            if (section == null
                    || !(section.name().equals(name)
                            || (name.equals("join")
                                    && JOIN.matcher(section.name()).matches()))) {
                throw new ConfigException("The tag " + Excerpts.quoted(tag.source()) + " ends no open section. "
                        + (section == null
                                ? "Take it out."
                                : "Close " + Excerpts.quoted(section.tag().source()) + " first."));
            }
            List<Part> body = parts;
            parts = section.outside();
            parts.add(closed(section, body));
        }

        private Part closed(Open section, List<Part> body) {
            String name = section.name();
            Matcher join = JOIN.matcher(name);
            if (section.tag().content().startsWith("^")) {
                return inverted(Variable.of(name, context, false), body);
            } else if (name.equalsIgnoreCase("toJson")) {
                return value(argument(section, body), text -> text);
            } else if (join.matches()) {
                return join(argument(section, body), Objects.requireNonNullElse(join.group(1), ","));
            }
            return name.equalsIgnoreCase("url") ? url(body) : section(Variable.of(name, context, false), body);
        }

        private Variable argument(Open function, List<Part> body) {
            if (body.size() != 1
                    || !(body.get(0) instanceof Literal name)
                    || name.text().isBlank()) {
                throw new ConfigException(Excerpts.quoted(function.tag().source())
                        + " takes the name of one field, without braces, as in {{#toJson}}tags{{/toJson}}.");
            }
            return variable(name.text().strip());
        }
    }
}
