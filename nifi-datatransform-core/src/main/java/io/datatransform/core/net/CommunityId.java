package io.datatransform.core.net;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Value;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Version 1 of the Community ID, a hash that is the same for both directions of a network flow. */
public final class CommunityId {
    public static final int MAX_SEED = 0xFFFF;

    private static final int MAX_PORT = 0xFFFF;
    private static final int MAX_PROTOCOL = 254;
    private static final int ICMP = 1;
    private static final int TCP = 6;
    private static final int UDP = 17;
    private static final int ICMP_V6 = 58;
    private static final int SCTP = 132;

    private static final Map<String, Integer> PROTOCOLS = Map.ofEntries(
            Map.entry("icmp", ICMP),
            Map.entry("igmp", 2),
            Map.entry("tcp", TCP),
            Map.entry("udp", UDP),
            Map.entry("gre", 47),
            Map.entry("icmpv6", ICMP_V6),
            Map.entry("ipv6-icmp", ICMP_V6),
            Map.entry("eigrp", 88),
            Map.entry("ospf", 89),
            Map.entry("pim", 103),
            Map.entry("sctp", SCTP));

    /** For each type of message, the one that goes the other way. Elasticsearch has none for 16 and 131, unlike the standard. */
    private static final Map<Integer, Integer> ICMP_COUNTERPARTS =
            Map.of(0, 8, 8, 0, 9, 10, 10, 9, 13, 14, 14, 13, 15, 16, 17, 18, 18, 17);

    private static final Map<Integer, Integer> ICMP_V6_COUNTERPARTS = Map.ofEntries(
            Map.entry(128, 129),
            Map.entry(129, 128),
            Map.entry(130, 131),
            Map.entry(133, 134),
            Map.entry(134, 133),
            Map.entry(135, 136),
            Map.entry(136, 135),
            Map.entry(139, 140),
            Map.entry(140, 139),
            Map.entry(144, 145),
            Map.entry(145, 144));

    private CommunityId() {}

    /**
     * The arguments are those of Painless's {@code Processors.communityId}. Each is a string, a number, a {@link Value} or
     * null. A port, type or code that is null counts as 0.
     *
     * @throws DataException if an address or the protocol is missing, or a value does not fit
     */
    public static String of(
            @Nullable Object sourceIp,
            @Nullable Object destinationIp,
            @Nullable Object ianaNumber,
            @Nullable Object transport,
            @Nullable Object sourcePort,
            @Nullable Object destinationPort,
            @Nullable Object icmpType,
            @Nullable Object icmpCode,
            int seed) {
        Object named = ianaNumber == null ? transport : ianaNumber;
        if (sourceIp == null || destinationIp == null || named == null) {
            throw new DataException(
                    ErrorKind.MISSING, "A Community ID needs both addresses and the protocol. Check for them first.");
        }
        byte[] source = IpAddresses.parse(text(sourceIp)).getAddress();
        byte[] destination = IpAddresses.parse(text(destinationIp)).getAddress();
        int protocol = protocol(named);
        boolean icmp = protocol == ICMP || protocol == ICMP_V6;
        boolean hasPorts = icmp || hasPorts(protocol);
        boolean oneWay = false;
        int from = 0;
        int to = 0;
        if (icmp) {
            from = number(icmpType, "ICMP type", MAX_PORT);
            Integer counterpart = (protocol == ICMP ? ICMP_COUNTERPARTS : ICMP_V6_COUNTERPARTS).get(from);
            oneWay = counterpart == null;
            to = counterpart == null ? number(icmpCode, "ICMP code", MAX_PORT) : counterpart;
        } else if (hasPorts) {
            from = number(sourcePort, "source port", MAX_PORT);
            to = number(destinationPort, "destination port", MAX_PORT);
        }

        boolean forward = oneWay || isInOrder(source, from, destination, to);
        ByteBuffer flow = ByteBuffer.allocate(source.length + destination.length + 8)
                .putShort((short) number(seed, "seed", MAX_SEED))
                .put(forward ? source : destination)
                .put(forward ? destination : source)
                .put((byte) protocol)
                .put((byte) 0);
        return hash(hasPorts ? flow.putInt(forward ? from << 16 | to : to << 16 | from) : flow);
    }

    /** @param protocol its name or number */
    public static boolean needsPorts(Object protocol) {
        return hasPorts(protocol(protocol));
    }

    private static boolean hasPorts(int protocol) {
        return protocol == TCP || protocol == UDP || protocol == SCTP;
    }

    private static boolean isInOrder(byte[] source, int from, byte[] destination, int to) {
        int order = new BigInteger(1, source).compareTo(new BigInteger(1, destination));
        return order == 0 ? from < to : order < 0;
    }

    private static String hash(ByteBuffer flow) {
        return "1:"
                + Base64.getEncoder().encodeToString(DigestUtils.sha1(Arrays.copyOf(flow.array(), flow.position())));
    }

    private static int protocol(Object named) {
        Integer known = PROTOCOLS.get(text(named).toLowerCase(Locale.ROOT));
        return known == null ? number(named, "protocol", MAX_PROTOCOL) : known;
    }

    private static int number(@Nullable Object value, String role, int most) {
        if (value == null) {
            return 0;
        }
        JsonNumber number = JsonNumber.parse(text(value));
        Long exact = number == null ? null : number.exactLong();
        if (exact == null || exact < 0 || exact > most) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The " + role + " " + Excerpts.quoted(text(value)) + " is not a number from 0 to " + most
                            + ". Fix it first, or set ignore_failure: true.");
        }
        return exact.intValue();
    }

    private static String text(Object value) {
        return value instanceof Value json ? json.text() : value.toString();
    }
}
