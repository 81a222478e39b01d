package io.datatransform.system;

import java.util.Map;

/**
 * The demo's first screen: a grid of examples, each under a line that says what it does.
 *
 * <p>NiFi fits all that a canvas holds into the window, and draws its panels over the top left. So the guide stands at
 * the bottom left, where it holds a column free for them.
 */
final class DemoCanvas {
    private static final int COLUMNS = 3;
    private static final int GROUP_WIDTH = 384;
    private static final int GROUP_HEIGHT = 176;
    /** For two lines: NiFi 2.x leaves out a line that has no margin below it. */
    private static final int SUMMARY_HEIGHT = 56;

    private static final int GAP = 16;
    private static final int ROW_HEIGHT = SUMMARY_HEIGHT + GROUP_HEIGHT + GAP;
    private static final int GUIDE_WIDTH = 384;
    private static final int GUIDE_HEIGHT = 168;
    private static final String GUIDE = """
            Double-click an example to open it.
            To read its data, right-click the queue 'input and result', choose List Queue, and then View content.
            To edit a pipeline and see its result as you type, open access-log, right-click 'Parse each line' and choose Advanced.""";

    private final ProcessGroup root;
    private int placed;

    DemoCanvas(RestClient rest) {
        root = new ProcessGroup(rest, "root");
    }

    /** Moves the group to the next cell of the grid. */
    void place(ProcessGroup group, String summary) {
        int x = placed % COLUMNS * (GROUP_WIDTH + 2 * GAP);
        int y = placed / COLUMNS * ROW_HEIGHT;
        placed++;
        addLabel(summary, x, y, GROUP_WIDTH, SUMMARY_HEIGHT, "#dcebf0");
        String path = "/nifi-api/process-groups/" + group.id();
        Map<String, ?> component = Map.of("id", group.id(), "position", Map.of("x", x, "y", y + SUMMARY_HEIGHT));
        RestClient rest = root.rest();
        rest.put(path, Map.of("revision", rest.get(path).path("revision"), "component", component));
    }

    /** After the last example. */
    void addGuide() {
        int bottom = (placed + COLUMNS - 1) / COLUMNS * ROW_HEIGHT - GAP;
        addLabel(GUIDE, -GUIDE_WIDTH - 2 * GAP, bottom - GUIDE_HEIGHT, GUIDE_WIDTH, GUIDE_HEIGHT, "#fff7d7");
    }

    /** NiFi 1.18 does not wrap a label's text. */
    static String wrapped(String text) {
        return text.replaceAll("(?m)(.{1,46})(?: |$)\\n?", "$1\n").strip();
    }

    private void addLabel(String text, int x, int y, int width, int height, String colour) {
        Map<String, ?> style = Map.of("font-size", "14px", "background-color", colour);
        Map<String, ?> position = Map.of("x", x, "y", y);
        root.add(
                "labels",
                Map.of("label", wrapped(text), "position", position, "width", width, "height", height, "style", style));
    }
}
