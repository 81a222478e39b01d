package io.datatransform.core.net;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;

/** The JDK's own check may ask a name server, which a record's text must never cause. */
public final class IpAddresses {
    private static final String OCTET = "(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    private static final Pattern V4 = Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}");
    private static final Pattern GROUPS = Pattern.compile("\\p{XDigit}{1,4}(?::\\p{XDigit}{1,4}){0,7}");
    private static final int V6_GROUPS = 8;

    private IpAddresses() {}

    /** @throws DataException if the text is no address. A zone, as in {@code fe80::1%eth0}, is left out. */
    public static InetAddress parse(String text) {
        try {
            if (isValid(text)) {
                // The JDK takes four numbers, and whatever is in brackets, as an address and never as a name.
                return InetAddress.getByName(text.indexOf(':') < 0 ? text : "[" + text.split("%", 2)[0] + "]");
            }
        } catch (UnknownHostException e) {
            throw noAddress(text);
        }
        throw noAddress(text);
    }

    /** The short form of RFC 5952. */
    public static String format(InetAddress address) {
        String full = address.getHostAddress();
        for (int zeros = V6_GROUPS; zeros > 1 && address instanceof Inet6Address; zeros--) {
            int at = (":" + full + ":").indexOf(":0".repeat(zeros) + ":");
            if (at >= 0) {
                return full.substring(0, Math.max(at - 1, 0)) + "::"
                        + full.substring(Math.min(at + 2 * zeros, full.length()));
            }
        }
        return full;
    }

    public static DataException noAddress(String text) {
        return new DataException(
                ErrorKind.BAD_VALUE,
                "The value " + Excerpts.quoted(text)
                        + " is not an IP address. Host names are not looked up. Remove the port or the brackets first, or set ignore_failure: true.");
    }

    public static boolean isValid(String text) {
        if (text.indexOf(':') < 0) {
            return V4.matcher(text).matches();
        }
        String address = text.split("%", 2)[0];
        int tail = address.lastIndexOf(':') + 1;
        if (V4.matcher(address.substring(tail)).matches()) {
            address = address.substring(0, tail) + "0:0";
        }
        String[] halves = address.split("::", -1);
        int groups = 0;
        for (String half : halves) {
            if (!half.isEmpty() && !GROUPS.matcher(half).matches()) {
                return false;
            }
            groups += half.isEmpty() ? 0 : half.split(":").length;
        }
        return halves.length == 1 ? groups == V6_GROUPS : halves.length == 2 && groups < V6_GROUPS;
    }
}
