package io.datatransform.core.time;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows a date format of strftime, SQL, Moment.js or Go, or another tool's name for one, and says how it is written here. */
final class ForeignFormats {
    private static final Map<String, String> NAMES = table("""
            iso=ISO8601 iso_8601=ISO8601 rfc3339=ISO8601 rfc3339nano=ISO8601 iso_date_time=ISO8601 iso_offset_date_time=ISO8601
            iso_local_date_time=ISO8601 iso_date=ISO8601 iso_local_date=ISO8601 epoch=UNIX seconds=UNIX %s=UNIX unix_s=UNIX
            millis=UNIX_MS milliseconds=UNIX_MS epoch_ms=UNIX_MS unix_millis=UNIX_MS unix_us=epoch_micros micros=epoch_micros
            unix_micros=epoch_micros unix_ns=epoch_nanos nanos=epoch_nanos unix_nanos=epoch_nanos httpdate=dd/MMM/yyyy:HH:mm:ss~Z
            rfc1123=EEE,~d~MMM~yyyy~HH:mm:ss~z rfc2822=EEE,~d~MMM~yyyy~HH:mm:ss~Z rfc822=EEE,~d~MMM~yyyy~HH:mm:ss~Z
            """);
    private static final Map<String, String> STRFTIME = table("""
            %Y=yyyy %y=yy %m=MM %-m=M %d=dd %-d=d %e=ppd %j=DDD %H=HH %-H=H %I=hh %-I=h %M=mm %S=ss %f=SSSSSS %L=SSS %3N=SSS
            %N=SSSSSSSSS %p=a %b=MMM %h=MMM %B=MMMM %a=EEE %A=EEEE %z=Z %:z=XXX %Z=z %F=yyyy-MM-dd %T=HH:mm:ss %R=HH:mm
            %D=MM/dd/yy T='T' Z=X
            """);
    private static final Map<String, String> SQL_AND_MOMENT = table("""
            YYYY=yyyy YY=yy DD=dd HH24=HH HH12=hh MI=mm SSS=SSS SS=ss MONTH=MMMM MON=MMM Mon=MMM FF3=SSS FF6=SSSSSS AM=a A=a
            dddd=EEEE ddd=EEE 'T'='T' "T"='T' T='T'
            """);
    private static final Map<String, String> GO = table("""
            2006=yyyy 01=MM 02=dd _2=ppd 15=HH 03=hh 04=mm 05=ss .000=.SSS January=MMMM Jan=MMM Monday=EEEE Mon=EEE PM=a MST=z
            Z07:00=XXX -07:00=xxx -0700=Z T='T'
            """);

    private static final Pattern IS_STRFTIME = Pattern.compile("^[^']*%-?([YymdeHIbBFTD])(?!\\1)");
    private static final Pattern IS_SQL_OR_MOMENT = Pattern.compile("^(?=[^']*YY)(?=[^']*(?<!D)DD(?!D))|HH24");
    private static final Pattern IS_GO = Pattern.compile("^(?=.*2006)(?=.*(02|_2))|15:04");

    private ForeignFormats() {}

    static void refuse(String written) {
        String ours = NAMES.get(written.toLowerCase(Locale.ROOT).replace('-', '_'));
        if (ours == null && IS_STRFTIME.matcher(written).find()) {
            ours = translated(written, STRFTIME);
        } else if (ours == null && IS_SQL_OR_MOMENT.matcher(written).find()) {
            ours = translated(written, SQL_AND_MOMENT);
        } else if (ours == null && IS_GO.matcher(written).find()) {
            ours = translated(written, GO);
        }
        if (ours != null) {
            throw new ConfigException("The date format " + Excerpts.quoted(written)
                    + " is in the syntax of another tool. Patterns here use the syntax of java.time. Write " + ours
                    + ".");
        }
    }

    private static String translated(String written, Map<String, String> words) {
        String longestFirst = words.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        Function<MatchResult, String> ours = word -> words.getOrDefault(word.group(), word.group());
        return Pattern.compile(longestFirst).matcher(written).replaceAll(ours);
    }

    /** Of pairs such as {@code theirs=ours}, where ~ stands for a space. */
    private static Map<String, String> table(String pairs) {
        return Stream.of(pairs.strip().split("\\s+"))
                .map(pair -> pair.split("="))
                .collect(Collectors.toUnmodifiableMap(pair -> pair[0], pair -> pair[1].replace('~', ' ')));
    }
}
