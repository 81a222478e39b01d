package io.datatransform.core.steps.network;

import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import org.apache.http.conn.util.PublicSuffixMatcher;
import org.apache.http.conn.util.PublicSuffixMatcherLoader;
import org.jspecify.annotations.Nullable;

public final class RegisteredDomainStep {
    /** Four times what DNS allows. The look-up takes quadratic time, and a longer text is no host name. */
    private static final int MAX_LENGTH = 1024;

    private static final Option<Field> TARGET_FIELD = Option.optional(
            "target_field",
            (written, context) -> written.text().isEmpty() ? Field.RECORD : Readers.target(written, context),
            "The object that gets the parts, if not the record itself. It keeps its other fields.");
    private static final Option<Boolean> IGNORE_MISSING = Option.flag(
            "ignore_missing", true, "Whether to do nothing if the field is absent, null or not a domain name.");

    public static final StepType TYPE = new StepType(
                    "registered_domain",
                    "Splits a host name by the Public Suffix List, of which a copy is built in.",
                    List.of(FieldChange.FIELD, TARGET_FIELD, IGNORE_MISSING),
                    RegisteredDomainStep::build)
            .example(
                    "{field: host, target_field: url}",
                    "{'host':'www.example.co.uk'}",
                    "{'host':'www.example.co.uk','url':{'domain':'www.example.co.uk','registered_domain':'example.co.uk',"
                            + "'top_level_domain':'co.uk','subdomain':'www'}}")
            .failingExample(
                    "{field: host, ignore_missing: false}",
                    "{'host':'localhost'}",
                    "The value 'localhost' is not a domain name.");

    private RegisteredDomainStep() {}

    private static Step build(Options options) {
        PublicSuffixMatcher suffixes = PublicSuffixMatcherLoader.getDefault();
        Field field = options.get(FieldChange.FIELD);
        Field target = Objects.requireNonNullElse(options.find(TARGET_FIELD), Field.RECORD);
        target.requireLinedUpWith(field);
        boolean ignoreMissing = options.get(IGNORE_MISSING);
        return Step.of(document -> target.updateEach(document, field, field.find(document, ignoreMissing), match -> {
            if (ignoreMissing && match.value().isNull()) {
                return null;
            }
            String name = FieldChange.text(match.value(), match.at());
            JsonObject parts = name.length() > MAX_LENGTH ? JsonObject.EMPTY : parts(name, suffixes);
            if (parts.size() == 0 && !ignoreMissing) {
                throw new DataException(
                        ErrorKind.BAD_VALUE,
                        "The value " + Excerpts.quoted(name)
                                + " is not a domain name. Set ignore_missing: true to skip it.");
            }
            // All parts are held until the last name is split.
            document.budget().replace(null, parts.size() == 0 ? null : parts);
            return parts.size() == 0 ? null : (old, at) -> merged(old, parts, at);
        }));
    }

    private static JsonObject parts(String name, PublicSuffixMatcher suffixes) {
        ObjectBuilder parts = new ObjectBuilder(4).add("domain", JsonString.of(name));
        String registered = suffixes.getDomainRoot(name);
        if (registered == null) {
            return suffixes.matches(name)
                    ? parts.add("top_level_domain", JsonString.of(name)).build()
                    : JsonObject.EMPTY;
        }
        int suffix = registered.indexOf('.') + 1;
        if (suffix == 0 || suffix == registered.length()) {
            return JsonObject.EMPTY;
        }
        parts.add("registered_domain", JsonString.of(registered))
                .add("top_level_domain", JsonString.of(registered.substring(suffix)));
        int subdomainEnd = name.lastIndexOf("." + registered);
        if (subdomainEnd > 0) {
            parts.add("subdomain", JsonString.of(name.substring(0, subdomainEnd)));
        }
        return parts.build();
    }

    private static Value merged(@Nullable Value old, JsonObject parts, Location at) {
        if (old == null) {
            return parts;
        }
        if (!(old instanceof JsonObject object)) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "Found " + old.kind()
                                    + " where an object for the parts should be. Choose another target_field.")
                    .at(at);
        }
        JsonObject all = object;
        for (int i = 0; i < parts.size(); i++) {
            int index = all.indexOf(parts.key(i));
            all = index < 0 ? all.plus(parts.key(i), parts.value(i)) : all.with(index, parts.value(i));
        }
        return all;
    }
}
