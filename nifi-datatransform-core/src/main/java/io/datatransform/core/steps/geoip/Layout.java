package io.datatransform.core.steps.geoip;

import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The properties that one type of database offers, by Elasticsearch's names, and where each stands in an entry. */
final class Layout {
    /** Null where the entry does not have it. */
    interface Property {
        @Nullable
        Value of(Database.Entry entry);
    }

    private static final Pattern AS_PREFIX = Pattern.compile("(?i)^AS");
    private static final String USUAL_OF_COUNTRY = "continent_name country_iso_code country_name";
    private static final String USUAL_OF_CITY = USUAL_OF_COUNTRY + " region_iso_code region_name city_name location";
    private static final String USUAL_OF_ASN = "ip asn organization_name network";

    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final List<String> usual;

    private Layout(String usual) {
        this.usual = List.of(usual.split(" "));
        properties.put("ip", entry -> JsonString.of(IpAddresses.format(entry.address())));
    }

    /** @param type as the file's metadata names it */
    static Layout of(String type) {
        String name = type.toLowerCase(Locale.ROOT);
        Layout layout =
                name.startsWith("ipinfo") ? ofIpinfo(name) : ofMaxMind(name.substring(name.lastIndexOf('-') + 1));
        if (layout == null) {
            throw new ConfigException(
                    "The database is of the type " + Excerpts.quoted(type) + ", which is not supported. Use"
                            + " one of City, Country, ASN, Anonymous-IP, Connection-Type, Domain, ISP or Enterprise.");
        }
        return layout;
    }

    /** @param names null for the usual ones */
    Map<JsonString, Property> choose(@Nullable List<String> names) {
        Map<JsonString, Property> chosen = new LinkedHashMap<>();
        for (String written : names == null ? usual : names) {
            String name = written.toLowerCase(Locale.ROOT);
            Property property = properties.get(name);
            if (property == null) {
                throw new ConfigException("This database has no property " + Excerpts.quoted(written) + ". "
                        + Suggestions.forName(name, properties.keySet()));
            }
            chosen.put(JsonString.of(name), property);
        }
        return chosen;
    }

    private static @Nullable Layout ofMaxMind(String lastWord) {
        return switch (lastWord) {
            case "country" -> new Layout(USUAL_OF_COUNTRY).country();
            case "city" -> new Layout(USUAL_OF_CITY).city();
            case "asn" -> new Layout(USUAL_OF_ASN).asn("");
            case "isp" ->
                new Layout(USUAL_OF_ASN + " isp isp_organization_name mobile_country_code mobile_network_code").isp("");
            case "ip" ->
                new Layout("hosting_provider tor_exit_node anonymous_vpn anonymous public_proxy residential_proxy")
                        .anonymity("");
            case "type" -> new Layout("connection_type").with("connection_type", "connection_type");
            case "domain" -> new Layout("domain").with("domain", "domain");
            case "enterprise" ->
                new Layout(USUAL_OF_CITY)
                        .city()
                        .isp("traits.")
                        .anonymity("traits.")
                        .with("country_confidence", "country.confidence")
                        .with("city_confidence", "city.confidence")
                        .with("postal_confidence", "postal.confidence")
                        .with("domain", "traits.domain")
                        .with("user_type", "traits.user_type")
                        .with("connection_type", "traits.connection_type");
            default -> null;
        };
    }

    /** IPinfo writes every value as a string. */
    private static @Nullable Layout ofIpinfo(String type) {
        if (type.contains("asn")) {
            return new Layout(USUAL_OF_ASN)
                    .network()
                    .with(
                            "asn",
                            entry -> JsonNumber.parse(AS_PREFIX
                                    .matcher(String.valueOf(entry.get("asn")))
                                    .replaceFirst("")))
                    .with("organization_name", type.contains("country") ? "as_name" : "name")
                    .with("country_iso_code", "country")
                    .with("domain", type.contains("country") ? "as_domain" : "domain")
                    .with("type", "type");
        }
        if (type.contains("country")) {
            return new Layout(USUAL_OF_COUNTRY)
                    .with("continent_code", "continent")
                    .with("continent_name", "continent_name")
                    .with("country_iso_code", "country")
                    .with("country_name", "country_name");
        }
        if (type.contains("location")) {
            return new Layout("country_iso_code region_name city_name location")
                    .with("country_iso_code", "country")
                    .with("region_name", "region")
                    .with("city_name", "city")
                    .with("postal_code", "postal_code")
                    .with("timezone", "timezone")
                    .with(
                            "location",
                            entry -> entry.get("lat") == null
                                    ? point(entry.get("latitude"), entry.get("longitude"))
                                    : point(entry.get("lat"), entry.get("lng")));
        }
        if (type.contains("privacy")) {
            Layout layout = new Layout("hosting proxy relay tor vpn service").with("service", "service");
            Stream.of("hosting", "proxy", "relay", "tor", "vpn").forEach(name -> layout.flag(name, name));
            return layout;
        }
        return null;
    }

    private Layout country() {
        for (String country : List.of("country", "registered_country")) {
            with(country + "_iso_code", country + ".iso_code");
            with(country + "_name", country + ".names.en");
            with(
                    country + "_in_european_union",
                    entry -> entry.get(country, "iso_code") == null
                            ? null
                            : truth(entry.get(country, "is_in_european_union")));
        }
        return with("continent_code", "continent.code").with("continent_name", "continent.names.en");
    }

    private Layout city() {
        return country()
                .with("region_iso_code", entry -> {
                    Object country = entry.get("country", "iso_code");
                    Object region = entry.get("subdivisions", "iso_code");
                    return country == null || region == null ? null : JsonString.of(country + "-" + region);
                })
                .with("region_name", "subdivisions.names.en")
                .with("city_name", "city.names.en")
                .with("postal_code", "postal.code")
                .with("timezone", "location.time_zone")
                .with("accuracy_radius", "location.accuracy_radius")
                .with(
                        "location",
                        entry -> point(entry.get("location", "latitude"), entry.get("location", "longitude")));
    }

    private Layout network() {
        return with("network", entry -> JsonString.of(entry.found().network().toString()));
    }

    private Layout asn(String under) {
        return network()
                .with("asn", under + "autonomous_system_number")
                .with("organization_name", under + "autonomous_system_organization");
    }

    private Layout isp(String under) {
        return asn(under)
                .with("isp", under + "isp")
                .with("isp_organization_name", under + "organization")
                .with("mobile_country_code", under + "mobile_country_code")
                .with("mobile_network_code", under + "mobile_network_code");
    }

    private Layout anonymity(String under) {
        Stream.of(
                        "hosting_provider",
                        "tor_exit_node",
                        "anonymous_vpn",
                        "anonymous",
                        "public_proxy",
                        "residential_proxy")
                .forEach(name -> flag(name, under + "is_" + name));
        return this;
    }

    private void flag(String name, String path) {
        String[] keys = path.split("\\.");
        with(name, entry -> truth(entry.get(keys)));
    }

    private Layout with(String name, String path) {
        String[] keys = path.split("\\.");
        return with(name, entry -> {
            Object value = entry.get(keys);
            if (value instanceof String text) {
                return text.isEmpty() ? null : JsonString.of(text);
            }
            return value instanceof Number ? JsonNumber.parse(value.toString()) : null;
        });
    }

    private Layout with(String name, Property property) {
        properties.put(name, property);
        return this;
    }

    private static Value truth(@Nullable Object value) {
        return JsonLiteral.of(Boolean.parseBoolean(String.valueOf(value)));
    }

    private static @Nullable Value point(@Nullable Object latitude, @Nullable Object longitude) {
        JsonNumber lat = JsonNumber.parse(String.valueOf(latitude));
        JsonNumber lon = JsonNumber.parse(String.valueOf(longitude));
        return lat == null || lon == null
                ? null
                : new ObjectBuilder(2).add("lat", lat).add("lon", lon).build();
    }
}
