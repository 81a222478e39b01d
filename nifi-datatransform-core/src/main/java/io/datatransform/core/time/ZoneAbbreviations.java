package io.datatransform.core.time;

import io.datatransform.core.record.Excerpts;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What EST, CET and the like mean. The JDK maps each to a whole region, summer time included, and picks another region
 * from one version to the next, so it is never asked.
 */
final class ZoneAbbreviations {

    /** What holds unless the pipeline's zone is one that {@link #REGIONAL} lists for the abbreviation. */
    private static final String USUAL = """
            Z UTC UT GMT WET WEZ
            -10:00 HST HAST
            -09:00 HDT HADT AKST
            -08:00 PST AKDT
            -07:00 MST PDT
            -06:00 CST MDT
            -05:00 EST CDT COT PET
            -04:00 AST EDT BOT CLT
            -03:30 NST
            -03:00 ADT ART BRT CLST UYT
            -02:30 NDT
            -02:00 BRST
            +01:00 CET MET MEZ WEST WESZ WAT
            +02:00 CEST MEST MESZ EET OEZ CAT SAST
            +03:00 EEST OESZ EAT IDT TRT
            +03:30 IRST
            +04:00 MSD
            +04:30 AFT IRDT
            +05:00 PKT UZT
            +05:45 NPT
            +06:30 MMT
            +07:00 ICT WIB
            +08:00 HKT SGT MYT PHT AWST WITA
            +09:00 JST KST WIT
            +09:30 ACST
            +10:00 AEST CHST PGT
            +10:30 ACDT
            +11:00 AEDT
            +12:00 NZST FJT
            +13:00 NZDT
            Europe/Moscow MSK
            America/Caracas VET
            America/New_York ET
            America/Chicago CT
            America/Denver MT
            America/Los_Angeles PT
            """;

    private static final String REGIONAL = """
            IST +05:30 Asia/Kolkata Asia/Colombo
            IST +01:00 Europe/Dublin
            IST +02:00 Asia/Jerusalem
            BST +01:00 Europe/London
            BST +06:00 Asia/Dhaka
            BST +11:00 Pacific/Bougainville
            GST +04:00 Asia/Dubai Asia/Muscat
            GST -02:00 Atlantic/South_Georgia
            SST -11:00 Pacific/Pago_Pago Pacific/Midway
            SST +08:00 Asia/Singapore
            AMT +04:00 Asia/Yerevan
            AMT -04:00 America/Manaus
            ECT -05:00 America/Guayaquil
            CST +08:00 Asia/Shanghai Asia/Taipei Asia/Macau Asia/Hong_Kong
            CST -05:00 America/Havana
            CST +09:30 Australia/Adelaide Australia/Darwin
            CDT -04:00 America/Havana
            EST +10:00 Australia/Sydney Australia/Melbourne Australia/Brisbane Australia/Hobart
            EDT +11:00 Australia/Sydney Australia/Melbourne Australia/Hobart
            PST +08:00 Asia/Manila
            PST +05:00 Asia/Karachi
            MST +08:00 Asia/Kuala_Lumpur
            AST +03:00 Asia/Riyadh Asia/Baghdad Asia/Qatar Asia/Bahrain Asia/Kuwait Asia/Aden
            """;

    private static final Map<String, ZoneId> USUAL_MEANINGS = new HashMap<>();
    private static final Map<String, List<Meaning>> REGIONAL_MEANINGS = new HashMap<>();

    /** @param rules of the regions and of the bare offset; comparing them covers aliases such as Asia/Calcutta */
    private record Meaning(ZoneOffset offset, String example, List<ZoneRules> rules) {}

    static {
        USUAL.lines()
                .map(line -> line.split(" "))
                .forEach(words ->
                        Stream.of(words).skip(1).forEach(name -> USUAL_MEANINGS.put(name, ZoneId.of(words[0]))));
        REGIONAL.lines().map(line -> line.split(" ")).forEach(words -> {
            List<ZoneRules> rules = Stream.of(words)
                    .skip(1)
                    .map(zone -> ZoneId.of(zone).getRules())
                    .toList();
            REGIONAL_MEANINGS
                    .computeIfAbsent(words[0], name -> new ArrayList<>())
                    .add(new Meaning(ZoneOffset.of(words[1]), words[2], rules));
        });
    }

    private ZoneAbbreviations() {}

    static boolean isKnown(String word) {
        String name = word.toUpperCase(Locale.ROOT);
        return USUAL_MEANINGS.containsKey(name) || REGIONAL_MEANINGS.containsKey(name);
    }

    /** @throws UnclearDate if it is not known, or several zones use it and {@code timezone} is none of them */
    static ZoneId meaning(String word, ZoneId timezone) {
        String name = word.toUpperCase(Locale.ROOT);
        List<Meaning> regional = REGIONAL_MEANINGS.getOrDefault(name, List.of());
        ZoneId usual = USUAL_MEANINGS.get(name);
        // In the Americas a bare offset overrules nothing: -05:00 is far more often Chicago's summer than Cuba.
        if (usual == null || !(timezone instanceof ZoneOffset offset) || offset.getTotalSeconds() > 0) {
            for (Meaning meaning : regional) {
                if (meaning.rules().contains(timezone.getRules())) {
                    return meaning.offset();
                }
            }
        }
        if (usual != null) {
            return usual;
        }
        throw new UnclearDate(
                regional.isEmpty()
                        ? "The zone " + Excerpts.quoted(word) + " is not known. Put it in quotes in the pattern, and"
                                + " set timezone to the zone that it means."
                        : "Several zones use the abbreviation " + Excerpts.quoted(word)
                                + ". Set timezone to the zone that you mean, such as "
                                + regional.stream().map(Meaning::example).collect(Collectors.joining(" or ")) + ".");
    }
}
