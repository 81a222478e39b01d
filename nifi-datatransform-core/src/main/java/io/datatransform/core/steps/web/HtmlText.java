package io.datatransform.core.steps.web;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The text of HTML, as Elasticsearch's html_strip gives it. What is not well-formed markup stays. */
final class HtmlText {
    private static final Set<String> INLINE = Set.of(
            ("a abbr acronym b basefont bdo big cite code dfn em font i img input kbd label q s samp select small span"
                            + " strike strong sub sup textarea tt u var")
                    .split(" "));
    private static final Map<String, String> OTHER_ENTITIES =
            Map.of("nbsp", " ", "apos", "'", "AMP", "&", "LT", "<", "GT", ">", "QUOT", "\"", "COPY", "©", "REG", "®");

    private static final String NAME = "[\\p{L}_:][\\p{L}\\p{N}_:.-]*+";
    private static final String VALUE = "\"[^\"]*+\"|'[^']*+'|[^\\s<>]*+";
    private static final Pattern TAG = Pattern.compile("<\\s*+(?:/\\s*+(" + NAME + ")|(" + NAME + ")(?:\\s*+" + NAME
            + "(?:\\s*+=\\s*+(?>" + VALUE + "))?+)*+\\s*+/?)\\s*+>");
    private static final Pattern ENTITY =
            Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|(\\p{Alnum}{2,8}))(?:;|\\z)");
    private static final Pattern SCRIPT_END = Pattern.compile("(?i)</\\s*+script\\s*+>");
    private static final Pattern STYLE_END = Pattern.compile("(?i)</\\s*+style\\s*+>");
    private static final String CDATA = "<![CDATA[";

    private final String html;
    private final int lastClose;
    private final Matcher tag;
    private final Matcher entity;
    private final StringBuilder text = new StringBuilder();

    private HtmlText(String html) {
        this.html = html;
        this.lastClose = html.lastIndexOf('>');
        this.tag = TAG.matcher(html);
        this.entity = ENTITY.matcher(html);
    }

    static String of(String html) {
        return html.contains("<") && html.contains(">") ? new HtmlText(html).read() : html;
    }

    private String read() {
        int at = 0;
        while (at < html.length()) {
            char c = html.charAt(at);
            int next = c == '<' && at < lastClose ? afterMarkup(at) : c == '&' ? afterEntity(at) : at;
            if (next == at) {
                text.append(c);
                next++;
            }
            at = next;
        }
        return text.toString();
    }

    /** The same position if there is no markup. */
    private int afterMarkup(int at) {
        if (html.startsWith("<!--", at)) {
            return Math.min(indexOrEnd("-->", at + 4) + 3, html.length());
        }
        if (html.startsWith(CDATA, at)) {
            int end = indexOrEnd("]]>", at);
            text.append(html, at + CDATA.length(), end);
            return end + 3;
        }
        if (html.startsWith("<!", at) || html.startsWith("<?", at)) {
            return html.indexOf('>', at) + 1;
        }
        if (!tag.region(at, html.length()).lookingAt()) {
            return at;
        }
        boolean opens = tag.group(1) == null;
        String name = tag.group(opens ? 2 : 1).toLowerCase(Locale.ROOT);
        if (opens && (name.equals("script") || name.equals("style"))) {
            Matcher end = (name.equals("script") ? SCRIPT_END : STYLE_END).matcher(html);
            if (!end.find(tag.end())) {
                return html.length();
            }
            text.append('\n');
            return end.end();
        }
        if (!INLINE.contains(name)) {
            text.append('\n');
        }
        return tag.end();
    }

    private int afterEntity(int at) {
        if (!entity.region(at, html.length()).lookingAt()) {
            return at;
        }
        String name = entity.group(3);
        if (name != null) {
            String written = "&" + name + ";";
            String meant = OTHER_ENTITIES.getOrDefault(name, StringEscapeUtils.unescapeHtml4(written));
            text.append(meant.equals(written) ? entity.group() : meant);
        } else {
            int code =
                    entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16);
            if (!Character.isValidCodePoint(code)) {
                return at;
            }
            text.appendCodePoint(code);
        }
        return entity.end();
    }

    private int indexOrEnd(String wanted, int from) {
        int index = html.indexOf(wanted, from);
        return index < 0 ? html.length() : index;
    }
}
