package io.datatransform.docs;

/** Divides a description into the line for a list and the rest. */
final class Sentences {
    private Sentences() {}

    static String first(String text) {
        return text.split("(?<=\\.) ", 2)[0];
    }

    static String afterFirst(String text) {
        return text.substring(first(text).length()).strip();
    }
}
