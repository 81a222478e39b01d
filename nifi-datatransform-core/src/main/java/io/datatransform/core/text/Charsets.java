package io.datatransform.core.text;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;

/** Character sets by the names that users type. */
public final class Charsets {
    /** The JDK takes these names for IBM's code pages or for a subset, but users know them from Windows. */
    private static final Map<String, String> WINDOWS_CODE_PAGES = Map.of(
            "874",
            "x-windows-874",
            "932",
            "windows-31j",
            "936",
            "x-mswin-936",
            "949",
            "x-windows-949",
            "950",
            "x-windows-950");

    private Charsets() {}

    public static Charset named(String name) {
        try {
            String codePage = name.strip().toLowerCase(Locale.ROOT).replaceFirst("^(?:cp|windows)[-_ ]?", "");
            Charset charset = Charset.forName(WINDOWS_CODE_PAGES.getOrDefault(codePage, name.strip()));
            // Files that are called EUC-KR are nearly always saved in 949, which adds 8,822 syllables to it.
            return charset.name().equals("EUC-KR") ? named("CP949") : charset;
        } catch (IllegalArgumentException e) {
            throw new ConfigException(Excerpts.quoted(name)
                    + " is not a known character set. Examples are UTF-8, EUC-KR and windows-1252.");
        }
    }
}
