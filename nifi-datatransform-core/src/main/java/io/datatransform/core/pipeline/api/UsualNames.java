package io.datatransform.core.pipeline.api;

import io.datatransform.core.record.Suggestions;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What Logstash, OpenSearch, Beats, SQL and programming languages call the steps, options and values of a pipeline. */
public final class UsualNames {
    /** Each line has a name of ours, and then its other names. Where a word has several lines, the first that fits counts. */
    private static final List<List<String>> NAMES =
            """
            remove delete del unset remove_field remove_fields drop_field drop_fields delete_entries prune omit exclude
            rename move mv rename_field rename_fields rename_keys
            set add add_field add_fields add_entries put assign copy copy_fields copy_values default update
            append push add_tag add_tags merge
            convert cast coerce convert_type convert_entry_type
            date timestamp parse_date strptime to_date
            json parse_json decode_json decode_json_fields from_json
            gsub replace regex_replace substitute substitute_string sub
            grok regex regexp parse_regex extract
            kv key_value keyvalue logfmt parse_kv
            csv parse_csv decode_csv_fields
            script ruby painless javascript groovy python eval math
            drop filter drop_event drop_events discard skip
            terminate stop return exit
            fail error raise throw abort
            foreach each loop for map
            lowercase lower downcase tolower to_lower
            uppercase upper upcase toupper to_upper
            trim strip
            join concat implode
            explode unnest unwind unroll
            select pick project include_fields keep
            dot_expander expand unflatten nest
            flatten de_dot dedot
            drop_duplicates dedup dedupe deduplicate distinct unique
            fingerprint hash checksum md5 sha1 sha256 anonymize
            base64_decode base64 decode_base64 decode_base64_field
            uri_parts url uri parse_url
            user_agent ua
            geoip geo
            registered_domain tld
            network_direction cidr add_network_direction
            remove_empty compact remove_nulls drop_nulls
            pipeline call include
            processors steps filters filter pipeline transforms
            field source src from path key fields input column
            fields field source keys
            target_field target to dest destination into as output new_name
            target_fields columns headers
            copy_from source source_field from
            formats format match pattern patterns layouts
            patterns match pattern regex
            pattern regex match mapping tokenizer patterns
            replacement replace with to
            separator delimiter sep
            type to as
            to type route target destination
            timezone tz zone
            source code inline script
            name id pipeline
            processor processors step do
            message msg error text
            value values
            override overwrite override_target replace force
            keep exclude_field include whitelist_names only
            if when condition where
            tag id name label
            description comment note
            ignore_missing optional skip_missing
            ignore_failure ignore_error ignore_errors skip_on_invalid_json
            on_failure on_error catch tag_on_failure
            integer int int32 int16 short smallint tinyint byte integer_eu
            long int64 bigint
            double float64 real
            float float32 half_float float_eu
            decimal number numeric num bigdecimal money
            string str text keyword varchar char
            boolean bool bit
            ip ipv4 ipv6 inet
            many array list
            one single scalar first
            """.lines().map(line -> List.of(line.split(" "))).toList();

    private UsualNames() {}

    /** The known name that another tool's name, or a typing mistake, stands for. */
    public static Optional<String> meant(String name, Collection<String> known) {
        String word = name.strip().replaceAll("(?<=[a-z])(?=[A-Z])|[ -]", "_").toLowerCase(Locale.ROOT);
        return NAMES.stream()
                .filter(names -> names.contains(word) && known.contains(names.get(0)))
                .map(names -> names.get(0))
                .findFirst()
                .or(() -> Suggestions.nearestName(name, known));
    }

    /** What other tools call it. */
    public static List<String> othersFor(String name) {
        return NAMES.stream()
                .filter(names -> names.get(0).equals(name))
                .flatMap(names -> names.stream().skip(1))
                .toList();
    }

    /** A sentence that offers what is {@link #meant}, or else lists the known names. */
    public static String advice(String name, Collection<String> known) {
        return Suggestions.forName(meant(name, known).orElse(name), known);
    }
}
