package io.datatransform.core.steps.convert;

import java.util.regex.Pattern;

/** The JDK's own check may ask a name server, which a record's text must never cause. */
final class IpAddresses {
    private static final String OCTET = "(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])";
    private static final Pattern V4 = Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}");
    private static final Pattern GROUPS = Pattern.compile("\\p{XDigit}{1,4}(?::\\p{XDigit}{1,4}){0,7}");
    private static final int V6_GROUPS = 8;

    private IpAddresses() {}

    static boolean isValid(String text) {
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
