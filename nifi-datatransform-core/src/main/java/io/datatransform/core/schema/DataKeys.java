package io.datatransform.core.schema;

import io.datatransform.core.record.JsonObject;

/** Tells objects whose keys are data, such as ids, dates, versions or paths. As a struct, each would grow for ever. */
final class DataKeys {
    /** Names such as sha256 and ipv4 have fewer. */
    private static final int DIGITS_OF_AN_ID = 4;

    private DataKeys() {}

    static boolean areMostOf(JsonObject object) {
        int data = 0;
        for (int i = 0; i < object.size(); i++) {
            data += isData(object.key(i).text()) ? 1 : 0;
        }
        return data * 2 > object.size();
    }

    private static boolean isData(String key) {
        int digits = 0;
        for (int i = 0; i < key.length(); i++) {
            char c = key.charAt(i);
            boolean isDigit = c >= '0' && c <= '9';
            if ((isDigit && (i == 0 || ++digits == DIGITS_OF_AN_ID)) || c == '/' || (c == '@' && i > 0)) {
                return true;
            }
        }
        return false;
    }
}
