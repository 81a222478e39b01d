package io.datatransform.core.record;

/** A string that is only written, a piece at a time. With its escapes it may be six times as long, and is never held so. */
public final class StreamedString extends Value {
    private final String text;

    public StreamedString(String text) {
        super(NO_TEXT, 0, 0);
        this.text = text;
    }

    @Override
    public String kind() {
        return "a string";
    }

    @Override
    public void writeTo(JsonOutput out) {
        out.write('"');
        for (JsonString piece : JsonString.inPieces(text)) {
            out.write(piece.json, piece.start + 1, piece.end - 1);
        }
        out.write('"');
    }
}
