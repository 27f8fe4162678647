package playmark.grader.sandbox.rewrite.runtime;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.base.text.Phrases;

/** Cuts printed text into lines, and keeps only so much of it between one reading and the next. */
final class PrintedLineBuffer {
    private static final int LONGEST_LINE = 200;

    private final int mostLines;
    private final List<String> lines = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private boolean cut;
    private long dropped;

    PrintedLineBuffer(int mostLines) {
        this.mostLines = mostLines;
    }

    void add(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next == '\n') {
                endLine();
            } else if (line.length() >= LONGEST_LINE) {
                cut = true;
            } else if (next != '\r') {
                line.append(next);
            }
        }
    }

    void endLine() {
        if (lines.size() < mostLines) {
            lines.add((cut ? line.append("...") : line).toString());
        } else {
            dropped++;
        }
        line.setLength(0);
        cut = false;
    }

    List<String> take() {
        if (line.length() > 0) {
            endLine();
        }
        if (dropped > 0) {
            lines.add("(and " + Phrases.count(dropped, "more line") + ")");
        }
        List<String> taken = List.copyOf(lines);
        lines.clear();
        dropped = 0;
        return taken;
    }
}
