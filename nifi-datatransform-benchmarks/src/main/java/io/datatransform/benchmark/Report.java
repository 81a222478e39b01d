package io.datatransform.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Results as a Markdown table and as an SVG chart. */
final class Report {
    private static final String ROW = "| %-22s | %-24s | %6s | %6s | %8s | %-31s | %-19s | %-19s |%n";
    private static final double FIVE_PERCENT_SLOWER = 1 / 1.05;
    private static final int LINE_HEIGHT = 24;
    private static final int BAR_START = 290;
    private static final int BAR_SPACE = 400;

    private Report() {}

    static String header() {
        return format(
                        ROW,
                        "Job",
                        "Side",
                        "Rounds",
                        "MB/s",
                        "CPU MB/s",
                        "Speed of",
                        "Wall (middle half)",
                        "CPU (middle half)")
                + "|---|---|--:|--:|--:|---|---|---|\n";
    }

    static String rows(List<Result> results) {
        StringBuilder rows = new StringBuilder();
        for (Result result : results) {
            Result.Ratio ratio = result.ratio();
            rows.append(format(
                    ROW,
                    result.job(),
                    result.side(),
                    result.rounds(),
                    format("%.1f", result.wall().median()),
                    result.cpu() == null ? "" : format("%.1f", result.cpu().median()),
                    ratio == null ? "" : ratio.label(),
                    ratio == null ? "" : times(ratio.wall()),
                    ratio == null ? "" : times(ratio.cpu())));
        }
        return rows.toString();
    }

    /** Names the jobs whose median takes over 5% more time than the release's. */
    static String slowerThan(String release, List<Result> results) {
        List<String> wall = new ArrayList<>();
        List<String> cpu = new ArrayList<>();
        int compared = 0;
        for (Result result : results) {
            Result.Ratio ratio = result.ratio();
            if (ratio != null && result.side().equals(release)) {
                compared++;
                if (ratio.wall().median() < FIVE_PERCENT_SLOWER) {
                    wall.add(result.job());
                }
                if (ratio.cpu() != null && ratio.cpu().median() < FIVE_PERCENT_SLOWER) {
                    cpu.add(result.job());
                }
            }
        }
        return format(
                "%nOf %d compared, more than 5%% slower than %s: %s by wall time, %s by CPU time.%n",
                compared, release, wall.isEmpty() ? "none" : wall, cpu.isEmpty() ? "none" : cpu);
    }

    private static String times(Result.@Nullable Quartiles ratio) {
        return ratio == null ? "" : format("%.2fx (%.2f-%.2f)", ratio.median(), ratio.low(), ratio.high());
    }

    /** A bar for each peer: how many times as fast ours is. */
    static String chart(List<Result> results) {
        List<Result> peers = results.stream()
                .filter(result ->
                        result.ratio() != null && result.ratio().label().startsWith(Contest.OURS))
                .toList();
        double scale = BAR_SPACE / peers.stream().mapToDouble(Report::ratio).reduce(1, Math::max);
        int height = (peers.size() + 2) * LINE_HEIGHT;
        StringBuilder svg = new StringBuilder(format("""
                <svg xmlns="http://www.w3.org/2000/svg" width="760" height="%d" font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="white"/>
                <text x="10" y="20" font-weight="bold">Times as fast as each peer, on one thread; the line is at 1x</text>
                """, height));
        int y = LINE_HEIGHT;
        for (Result peer : peers) {
            y += LINE_HEIGHT;
            double width = ratio(peer) * scale;
            svg.append(format(
                    "<text x=\"10\" y=\"%d\">%s</text><text x=\"120\" y=\"%1$d\">%s</text>",
                    y, peer.job(), peer.side()));
            svg.append(format(
                    "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"16\" fill=\"#4878a8\"/>",
                    BAR_START, y - 13, width));
            svg.append(format(
                    "<text x=\"%.1f\" y=\"%d\">%.1fx</text>%n",
                    BAR_START + Math.max(width, scale) + 6, y, ratio(peer)));
        }
        return svg + format("<path d=\"M%.1f 30V%d\" stroke=\"black\"/>%n</svg>%n", BAR_START + scale, y + 8);
    }

    private static double ratio(Result result) {
        return Objects.requireNonNull(result.ratio()).wall().median();
    }

    private static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
