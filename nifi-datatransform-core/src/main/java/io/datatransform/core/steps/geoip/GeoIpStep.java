package io.datatransform.core.steps.geoip;

import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public final class GeoIpStep {
    private static final Option<Database> DATABASE_FILE = Option.preset(
            "database_file",
            "GeoLite2-City.mmdb",
            (written, context) -> Database.open(LookupFiles.find(Readers.text(written, context), context)),
            "The name of a file in the folder GeoIP Databases: MaxMind's City, Country, ASN, Anonymous IP, Connection Type,"
                    + " Domain, ISP or Enterprise, or IPinfo's ASN, country, location or privacy database. A new file is read when"
                    + " the processor is next started.");
    private static final Option<List<String>> PROPERTIES = Option.optional(
            "properties",
            (written, context) ->
                    Readers.list(written, context).stream().map(Readers::scalar).toList(),
            "What to write, by Elasticsearch's names. A City database gives `continent_name`, `country_iso_code`,"
                    + " `country_name`, `region_iso_code`, `region_name`, `city_name` and `location` unless you choose; it also has"
                    + " `timezone`, `postal_code` and more. An ASN database gives `ip`, `asn`, `organization_name` and `network`.");
    private static final Option<Boolean> FIRST_ONLY = Option.flag(
            "first_only",
            true,
            "For an array of addresses: whether to write only the first that is found. If false, the result is an array, with"
                    + " null for each that is not.");
    private static final Option<Boolean> DOWNLOAD =
            Option.flag("download_database_on_pipeline_creation", true, "Has no effect: nothing is downloaded.");
    private static final Option<Boolean> FALLBACK =
            Option.flag("fallback_to_default_databases", true, "Has no effect: no database is built in.");

    public static final StepType TYPE = type(
                    "geoip",
                    "Looks up an IP address in a database file that you provide. If the database does not know it, the step does nothing.")
            .example(
                    "{field: ip, properties: [country_iso_code, city_name, location]}",
                    "{'ip':'192.0.2.7'}\n{'ip':'10.0.0.1'}",
                    "{'ip':'192.0.2.7','geoip':{'country_iso_code':'NO','city_name':'Bergen','location':{'lat':60.39,'lon':5.32}}}\n{'ip':'10.0.0.1'}")
            .failingExample("{field: ip}", "{'ip':'localhost'}", "The value 'localhost' is not an IP address.");
    public static final StepType IP_LOCATION = type("ip_location", "Elasticsearch's newer name for `geoip`.")
            .example(
                    "{field: ip, database_file: GeoLite2-ASN.mmdb}",
                    "{'ip':'192.0.2.7'}",
                    "{'ip':'192.0.2.7','ip_location':{'ip':'192.0.2.7','asn':64496,'organization_name':'Example','network':'192.0.2.0/24'}}");

    private GeoIpStep() {}

    private static StepType type(String name, String description) {
        Option<Field> target = Option.preset("target_field", name, Readers::target, "Where the result goes.");
        return new StepType(
                name,
                description,
                List.of(
                        FieldChange.FIELD,
                        target,
                        DATABASE_FILE,
                        PROPERTIES,
                        FIRST_ONLY,
                        FieldChange.IGNORE_MISSING,
                        DOWNLOAD,
                        FALLBACK),
                options -> build(options, options.get(target)));
    }

    private static Step build(Options options, Field target) {
        Field field = options.get(FieldChange.FIELD);
        target.requireLinedUpWith(field);
        Database database = options.get(DATABASE_FILE);
        Lookup lookup = new Lookup(
                database, Layout.of(database.type()).choose(options.find(PROPERTIES)), options.get(FIRST_ONLY));
        boolean ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
        return Step.of(document -> target.updateEach(document, field, field.find(document, ignoreMissing), match -> {
            if (ignoreMissing && match.value().isNull()) {
                return null;
            }
            Value found = match.value() instanceof JsonArray addresses
                    ? lookup.each(addresses, match.at(), document.budget())
                    : lookup.one(match.value(), match.at(), document.budget());
            return found.isNull() ? null : (old, at) -> found;
        }));
    }

    /** Its methods give JSON's null if nothing is found. */
    private record Lookup(Database database, Map<JsonString, Layout.Property> properties, boolean firstOnly) {
        Value each(JsonArray addresses, Location at, Budget budget) {
            List<Value> all = new ArrayList<>();
            for (int i = 0; i < addresses.size(); i++) {
                Value found = one(addresses.get(i), at.element(i), budget);
                if (firstOnly && !found.isNull()) {
                    return found;
                }
                all.add(found);
            }
            return all.stream().allMatch(Value::isNull) ? JsonLiteral.NULL : JsonArray.of(all);
        }

        Value one(Value address, Location at, Budget budget) {
            Database.Entry entry;
            try {
                entry = database.find(IpAddresses.parse(FieldChange.text(address, at)));
            } catch (DataException e) {
                throw e.at(at);
            }
            if (entry == null) {
                return JsonLiteral.NULL;
            }
            ObjectBuilder members = new ObjectBuilder(properties.size());
            properties.forEach((name, property) -> members.addIfPresent(name, property.of(entry)));
            Value found = members.size() == 0 ? JsonLiteral.NULL : members.build();
            budget.replace(null, found);
            return found;
        }
    }
}
