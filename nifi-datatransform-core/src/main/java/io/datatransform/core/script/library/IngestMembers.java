package io.datatransform.core.script.library;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.net.CommunityId;
import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.net.Networks;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import io.datatransform.core.script.value.Bytes;
import io.datatransform.core.script.value.Decimal;
import io.datatransform.core.script.value.Printing;
import io.datatransform.core.script.value.RecordWriter;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.Workspace;
import io.datatransform.core.text.ByteSizes;
import io.datatransform.core.text.Urls;
import java.net.InetAddress;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What Elasticsearch adds for ingest scripts, with encodings, identifiers and the clock. */
final class IngestMembers {
    private record Cidr(Predicate<InetAddress> network) {}

    private IngestMembers() {}

    static void addTo(Table table) {
        table.costs(1, false);
        FieldHandle.addTo(table.type("WriteField Field", FieldHandle.class));
        table.costs(20, true);
        processors(table.statics("Processors"));
        table.statics("Json").function("load(text)", IngestMembers::json).function("dump(value)", IngestMembers::dump);
        table.type("CIDR", Cidr.class)
                .function("new(network)", a -> new Cidr(Networks.parse(a.parsedText(0), IllegalArgumentException::new)))
                .method(
                        "contains(address)",
                        (cidr, a) -> a.value(0) != null
                                && !a.text(0).isEmpty()
                                && cidr.network().test(IpAddresses.parse(a.parsedText(0))));
        encodings(table);
        table.type("UUID", UUID.class)
                .function("randomUUID()", a -> UUID.randomUUID())
                .function("fromString(text)", a -> UUID.fromString(a.text(0)))
                .function("nameUUIDFromBytes(bytes)", a -> UUID.nameUUIDFromBytes(a.bytes(0)))
                .function("new(highBits, lowBits)", a -> new UUID(a.whole(0), a.whole(1)))
                .get("getMostSignificantBits", UUID::getMostSignificantBits)
                .get("getLeastSignificantBits", UUID::getLeastSignificantBits)
                .get("version", UUID::version);
        table.type("Random", Random.class)
                .function("new([seed])", a -> a.has(0) ? new Random(a.whole(0)) : new Random())
                .method("nextInt([bound])", (random, a) -> a.has(0) ? random.nextInt(a.integer(0)) : random.nextInt())
                .get("nextLong", random -> random.nextLong())
                .get("nextBoolean", Random::nextBoolean)
                .get("nextDouble", random -> Decimal.of(random.nextDouble()));
        table.statics("System")
                .function("currentTimeMillis()", a -> System.currentTimeMillis())
                .function("nanoTime()", a -> System.nanoTime())
                .procedure(
                        "arraycopy(source, from, target, to, length)",
                        a -> Collections.copy(
                                a.list(2).subList(a.integer(3), a.integer(3) + a.integer(4)),
                                new ArrayList<>(a.list(0).subList(a.integer(1), a.integer(1) + a.integer(4)))));
    }

    private static void processors(Members<Void> processors) {
        processors
                .function("lowercase(text)", a -> a.text(0).toLowerCase(Locale.ROOT))
                .function("uppercase(text)", a -> a.text(0).toUpperCase(Locale.ROOT))
                .function("bytes(text)", a -> ByteSizes.parse(a.parsedText(0)))
                .function("urlDecode(text)", a -> Urls.decode(a.parsedText(0)))
                .function("uriParts(text)", a -> a.space().view(Urls.parts(a.parsedText(0)), null))
                .function(
                        "communityId(sourceIp, destinationIp, ianaNumber, transport, sourcePort, destinationPort, icmpType, icmpCode, [seed])",
                        IngestMembers::communityId)
                .function("json(value)", IngestMembers::json)
                .procedure("json(map, key)", IngestMembers::jsonIntoMap);
    }

    private static Object communityId(Arguments a) {
        List<Object> parts = new ArrayList<>();
        a.all().forEach(part -> parts.add(part == null ? null : Printing.text(part, a.space())));
        a.space().step(100);
        return CommunityId.of(
                parts.get(0),
                parts.get(1),
                parts.get(2),
                parts.get(3),
                parts.get(4),
                parts.get(5),
                parts.get(6),
                parts.get(7),
                a.integer(8, 0));
    }

    private static void encodings(Table table) {
        table.statics("Base64")
                .function("getEncoder()", a -> Base64.getEncoder())
                .function("getUrlEncoder()", a -> Base64.getUrlEncoder())
                .function("getMimeEncoder()", a -> Base64.getMimeEncoder())
                .function("getDecoder()", a -> Base64.getDecoder())
                .function("getUrlDecoder()", a -> Base64.getUrlDecoder())
                .function("getMimeDecoder()", a -> Base64.getMimeDecoder());
        table.type("Base64.Encoder", Base64.Encoder.class)
                .method("encodeToString(bytes)", (encoder, a) -> encoder.encodeToString(a.bytes(0)))
                .get("withoutPadding", Base64.Encoder::withoutPadding);
        table.type("Base64.Decoder", Base64.Decoder.class)
                .method("decode(text)", (decoder, a) -> Bytes.array(decoder.decode(a.text(0)), a.space()));
        table.type("StandardCharsets Charset", Charset.class)
                .constant("UTF_8", StandardCharsets.UTF_8)
                .constant("UTF_16", StandardCharsets.UTF_16)
                .constant("UTF_16BE", StandardCharsets.UTF_16BE)
                .constant("UTF_16LE", StandardCharsets.UTF_16LE)
                .constant("ISO_8859_1", StandardCharsets.ISO_8859_1)
                .constant("US_ASCII", StandardCharsets.US_ASCII);
    }

    private static @Nullable Object json(Arguments a) {
        return parsed(a.printed(0), a.space());
    }

    private static @Nullable Object parsed(String text, Workspace space) {
        space.step(text.length() / 2);
        Value value = EmbeddedJson.parse(text, Location.ROOT, space.limits());
        space.holdElements(Values.count(value));
        space.allocate(text.length());
        return space.view(value, null);
    }

    /** As the json step with add_to_root. */
    private static void jsonIntoMap(Arguments a) {
        Map<Object, Object> map = a.map(0);
        if (!(parsed(Printing.text(map.get(a.text(1)), a.space()), a.space()) instanceof ScriptMap members)) {
            throw new IllegalArgumentException("The JSON is not an object, so it has no fields to add to the map.");
        }
        members.forEach(map::put);
    }

    private static Object dump(Arguments a) {
        Value value = RecordWriter.write(a.value(0), a.space());
        a.space().checkLength(value.byteSize());
        a.space().readText(value.byteSize());
        return value.toString();
    }
}
