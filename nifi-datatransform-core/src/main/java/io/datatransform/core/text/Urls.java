package io.datatransform.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLDecoder;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Takes URLs apart and decodes them, as Elasticsearch does. Nothing here looks up a host or opens a connection. */
public final class Urls {
    private static final char REPLACEMENT = '\uFFFD';
    private static final Pattern WRITTEN_REPLACEMENT = Pattern.compile("(?i)%EF%BF%BD|" + REPLACEMENT);

    private static final JsonString SCHEME = JsonString.of("scheme");
    private static final JsonString USER_INFO = JsonString.of("user_info");
    private static final JsonString USERNAME = JsonString.of("username");
    private static final JsonString PASSWORD = JsonString.of("password");
    private static final JsonString DOMAIN = JsonString.of("domain");
    private static final JsonString PORT = JsonString.of("port");
    private static final JsonString PATH = JsonString.of("path");
    private static final JsonString EXTENSION = JsonString.of("extension");
    private static final JsonString QUERY = JsonString.of("query");
    private static final JsonString FRAGMENT = JsonString.of("fragment");

    private Urls() {}

    /**
     * Decodes {@code %xx} as UTF-8, and {@code +} as a space.
     *
     * @throws DataException if an escape is incomplete, or the bytes are not UTF-8
     */
    public static String decode(String text) {
        String decoded;
        try {
            decoded = URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException e) {
            throw bad(text, "has a % without two hexadecimal digits after it.");
        }
        if (lostBytes(text, decoded)) {
            throw bad(text, "has escapes that are not UTF-8.");
        }
        return decoded;
    }

    /**
     * The parts under their ECS names. Scheme and domain are null if it has none; other absent parts are left out.
     *
     * @throws DataException if it is no URI
     */
    public static JsonObject parts(String text) {
        URI uri;
        try {
            uri = new URI(text);
        } catch (URISyntaxException e) {
            return partsOfLooseUrl(text, e);
        }
        ObjectBuilder parts =
                origin(uri.getScheme(), whole(uri.getRawUserInfo(), uri.getUserInfo()), uri.getHost(), uri.getPort());
        return withResource(
                parts,
                whole(uri.getRawPath(), uri.getPath()),
                whole(uri.getRawQuery(), uri.getQuery()),
                whole(uri.getRawFragment(), uri.getFragment()));
    }

    /** A URL with a known scheme may hold spaces and the like. Its parts are not decoded. */
    private static JsonObject partsOfLooseUrl(String text, URISyntaxException cause) {
        try {
            URL url = new URL(text);
            ObjectBuilder parts = origin(url.getProtocol(), url.getUserInfo(), url.getHost(), url.getPort());
            return withResource(parts, url.getPath(), url.getQuery(), url.getRef());
        } catch (MalformedURLException | IllegalArgumentException e) {
            throw bad(
                    text,
                    "is not a valid URI at its character " + (cause.getIndex() + 1) + ": " + cause.getReason() + ".");
        }
    }

    private static ObjectBuilder origin(
            @Nullable String scheme, @Nullable String userInfo, @Nullable String domain, int port) {
        ObjectBuilder parts = new ObjectBuilder(6);
        parts.add(SCHEME, scheme == null ? JsonLiteral.NULL : JsonString.of(scheme));
        add(parts, USER_INFO, userInfo);
        if (userInfo != null && userInfo.contains(":")) {
            add(parts, USERNAME, StringUtils.substringBefore(userInfo, ':'));
            add(parts, PASSWORD, StringUtils.substringAfter(userInfo, ':'));
        }
        parts.add(DOMAIN, domain == null ? JsonLiteral.NULL : JsonString.of(domain));
        return port == -1 ? parts : parts.add(PORT, JsonNumber.of(port));
    }

    private static JsonObject withResource(
            ObjectBuilder parts, @Nullable String path, @Nullable String query, @Nullable String fragment) {
        add(parts, PATH, path);
        if (path != null) {
            int slash = path.lastIndexOf('/');
            int dot = path.lastIndexOf('.');
            add(parts, EXTENSION, slash >= 0 && dot > slash ? path.substring(dot + 1) : null);
        }
        add(parts, QUERY, query);
        add(parts, FRAGMENT, fragment);
        return parts.build();
    }

    private static void add(ObjectBuilder parts, JsonString name, @Nullable String part) {
        if (part != null) {
            parts.add(name, JsonString.of(part));
        }
    }

    /** A part stays as it is written if decoding it would lose bytes. */
    private static @Nullable String whole(@Nullable String written, @Nullable String decoded) {
        return written != null && decoded != null && lostBytes(written, decoded) ? written : decoded;
    }

    /** Java's decoders put a replacement character for bytes that are not UTF-8. */
    private static boolean lostBytes(String written, String decoded) {
        return decoded.indexOf(REPLACEMENT) >= 0
                && StringUtils.countMatches(decoded, REPLACEMENT)
                        > WRITTEN_REPLACEMENT.matcher(written).results().count();
    }

    private static DataException bad(String text, String problem) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The value " + Excerpts.quoted(text) + " " + problem
                        + " Fix it first with gsub, or give the step an on_failure.");
    }
}
