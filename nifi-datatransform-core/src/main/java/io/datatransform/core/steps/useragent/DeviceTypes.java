package io.datatransform.core.steps.useragent;

import java.util.List;
import java.util.Set;

/** Guesses the kind of device, which ua-parser's patterns do not tell. */
final class DeviceTypes {
    private static final List<String> ROBOTS = List.of("bot", "Bot", "pider", "rawler");
    private static final List<String> TABLETS = List.of("iPad", "Tablet", "Kindle");
    private static final Set<String> PHONE_SYSTEMS =
            Set.of("Android", "iOS", "Windows Phone", "BlackBerry OS", "KaiOS", "Firefox OS", "Sailfish", "Symbian OS");
    private static final Set<String> DESKTOP_SYSTEMS = Set.of(
            "Windows",
            "Mac OS X",
            "Chrome OS",
            "Linux",
            "Ubuntu",
            "Debian",
            "Fedora",
            "Red Hat",
            "SUSE",
            "Arch Linux",
            "FreeBSD",
            "OpenBSD",
            "NetBSD",
            "Solaris");

    private DeviceTypes() {}

    static String of(String agent, String browser, String system, String device) {
        if (device.equals("Spider") || ROBOTS.stream().anyMatch(browser::contains)) {
            return "Robot";
        }
        if (agent.contains("Tablet;") || TABLETS.stream().anyMatch(device::contains)) {
            return "Tablet";
        }
        if (PHONE_SYSTEMS.contains(system) || browser.contains("Mobile")) {
            return "Phone";
        }
        return DESKTOP_SYSTEMS.contains(system) ? "Desktop" : "Other";
    }
}
