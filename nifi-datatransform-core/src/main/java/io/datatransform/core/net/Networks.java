package io.datatransform.core.net;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import java.math.BigInteger;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Sets of addresses, by Elasticsearch's names for them or in CIDR notation. */
public final class Networks {
    private static final int V6_BYTES = 16;
    private static final Pattern PREFIX_LENGTH = Pattern.compile("[0-9]{1,3}");

    private static final Predicate<InetAddress> PRIVATE = range("10.0.0.0", 8)
            .or(range("172.16.0.0", 12))
            .or(range("192.168.0.0", 16))
            .or(range("fd00::", 8));
    private static final Predicate<InetAddress> NOT_ROUTED = range("255.255.255.255", 32)
            .or(InetAddress::isAnyLocalAddress)
            .or(InetAddress::isLoopbackAddress)
            .or(InetAddress::isLinkLocalAddress);
    private static final Predicate<InetAddress> UNICAST =
            NOT_ROUTED.or(InetAddress::isMulticastAddress).negate();

    private static final Map<String, Predicate<InetAddress>> NAMED = Map.of(
            "loopback", InetAddress::isLoopbackAddress,
            "unicast", UNICAST,
            "global_unicast", UNICAST,
            "link_local_unicast", InetAddress::isLinkLocalAddress,
            "interface_local_multicast", InetAddress::isMCNodeLocal,
            "link_local_multicast", InetAddress::isMCLinkLocal,
            "multicast", InetAddress::isMulticastAddress,
            "unspecified", InetAddress::isAnyLocalAddress,
            "private", PRIVATE,
            "public",
                    PRIVATE.or(NOT_ROUTED)
                            .or(InetAddress::isMCLinkLocal)
                            .or(InetAddress::isMCNodeLocal)
                            .negate());

    private Networks() {}

    /** @param error makes the exception for a text that is no network, which is a fault of the set-up or of a record */
    public static Predicate<InetAddress> parse(String text, Function<String, RuntimeException> error) {
        Predicate<InetAddress> named = NAMED.get(text);
        if (named != null) {
            return named;
        }
        String[] parts = text.split("/", 2);
        if (IpAddresses.isValid(parts[0])
                && (parts.length == 1 || PREFIX_LENGTH.matcher(parts[1]).matches())) {
            int all = bitsOf(parts[0]);
            int bits = parts.length == 1 ? all : Integer.parseInt(parts[1]);
            if (bits <= all) {
                return range(parts[0], bits);
            }
        }
        throw error.apply("The network " + Excerpts.quoted(text)
                + " is neither a range such as 10.0.0.0/8 nor a known name. "
                + Suggestions.forName(text, NAMED.keySet().stream().sorted().toList()));
    }

    private static int bitsOf(String address) {
        return address.indexOf(':') < 0 ? 32 : 128;
    }

    private static Predicate<InetAddress> range(String first, int prefixLength) {
        int free = bitsOf(first) - prefixLength;
        BigInteger prefix = asV6(IpAddresses.parse(first)).shiftRight(free);
        return address -> asV6(address).shiftRight(free).equals(prefix);
    }

    /** An IPv4 address has its place under ::ffff:0:0/96. */
    private static BigInteger asV6(InetAddress address) {
        byte[] bytes = address.getAddress();
        return bytes.length == V6_BYTES
                ? new BigInteger(1, bytes)
                : BigInteger.valueOf(0xFFFFL << 32
                        | Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt()));
    }
}
