package playmark.grader.feedback.report;

import java.util.List;
import playmark.grader.base.text.TerminalSafeText;

/** Writes a terminal report. Text is made safe before it is coloured, so the only escape codes are our own. */
final class TerminalWriter {
    static final int WIDTH = 100;

    private final StringBuilder text = new StringBuilder();
    private final boolean colour;

    /** How a piece of text stands out. No meaning rests on it alone. */
    enum Ink {
        PLAIN(""),
        BOLD("1"),
        FAINT("2"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("33"),
        MARKED("7");

        private final String code;

        Ink(String code) {
            this.code = code;
        }
    }

    TerminalWriter(boolean colour) {
        this.colour = colour;
    }

    TerminalWriter add(Ink ink, String piece) {
        String safe = TerminalSafeText.safe(piece);
        text.append(colour && ink != Ink.PLAIN ? "\033[" + ink.code + "m" + safe + "\033[0m" : safe);
        return this;
    }

    void line(Ink ink, String piece) {
        add(ink, piece).endLine();
    }

    void line(String piece) {
        line(Ink.PLAIN, piece);
    }

    void endLine() {
        while (!text.isEmpty() && text.charAt(text.length() - 1) == ' ') {
            text.setLength(text.length() - 1);
        }
        text.append('\n');
    }

    void paragraph(Ink ink, int indent, String words) {
        List<String> lines = TerminalSafeText.wrap(words, WIDTH - indent);
        lines.forEach(line -> line(ink, " ".repeat(indent) + line));
    }

    /** Leaves one empty line, however often it is called. */
    void gap() {
        if (text.length() > 1 && text.charAt(text.length() - 2) != '\n') {
            text.append('\n');
        }
    }

    String text() {
        return text.toString();
    }
}
