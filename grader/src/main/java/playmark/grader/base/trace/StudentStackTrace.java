package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The student's own lines of a stack trace, innermost first. */
public record StudentStackTrace(List<SourceLine> lines) implements Serializable {
    public static final StudentStackTrace EMPTY = new StudentStackTrace(List.of());

    /** As many as the JVM itself keeps. A student's exception can claim to have more. */
    private static final int MOST_KEPT = 1024;

    private static final int MOST_SHOWN = 10;
    private static final int LINES_OF_A_CALL = 3;
    private static final int LONGEST_CYCLE = 8;
    private static final int FEWEST_REPEATS = 3;

    /** A stretch of the stack: a single line, or a cycle of lines that repeats to fill its length. */
    private record Stretch(List<SourceLine> cycle, int length) {}

    /** Keeps the frames of some classes, which are given by their binary names. */
    public static StudentStackTrace of(StackTraceElement[] stack, Set<String> studentClasses) {
        return new StudentStackTrace(Arrays.stream(stack)
                .filter(frame -> studentClasses.contains(frame.getClassName()) && frame.getLineNumber() > 0)
                .limit(MOST_KEPT)
                .map(SourceLine::of)
                .toList());
    }

    public Optional<SourceLine> innermost() {
        return lines.stream().findFirst();
    }

    /**
     * The innermost few lines, which say where a call came from.
     *
     * @param atNew whether to start at the line that says {@code new}, past the constructors that it called
     */
    public List<SourceLine> callSite(boolean atNew) {
        return lines.stream()
                .dropWhile(line -> atNew && line.method().equals("<init>"))
                .map(line -> new SourceLine(line.file(), line.line(), ""))
                .distinct()
                .limit(LINES_OF_A_CALL)
                .toList();
    }

    /** For a stack that overflowed. Just where it did so is chance, so this keeps only a few turns of its cycle. */
    public StudentStackTrace cycleOnly() {
        for (Stretch stretch : stretches()) {
            if (stretch.length() > Math.max(1, lines.size() / 2)) {
                List<SourceLine> cycle = new ArrayList<>(stretch.cycle());
                SourceLine least = Collections.min(cycle, Comparator.comparing(SourceLine::toString));
                Collections.rotate(cycle, -cycle.indexOf(least));
                return new StudentStackTrace(Collections.nCopies(FEWEST_REPEATS, cycle).stream()
                        .flatMap(List::stream)
                        .toList());
            }
        }
        return this;
    }

    /** The lines in words, with repeats folded. */
    public List<String> describe() {
        List<String> shown = new ArrayList<>();
        for (Stretch stretch : stretches()) {
            stretch.cycle().forEach(line -> shown.add(line.describe()));
            int size = stretch.cycle().size();
            if (stretch.length() > size) {
                shown.add(size == 1 ? "(the line above repeats)" : "(the " + size + " lines above repeat)");
            }
        }
        return shown.size() <= MOST_SHOWN
                ? shown
                : Stream.concat(shown.stream().limit(MOST_SHOWN - 1), Stream.of("(and more)"))
                        .toList();
    }

    private List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            Stretch next = stretchFrom(at);
            stretches.add(next);
            at += next.length();
        }
        return stretches;
    }

    private Stretch stretchFrom(int start) {
        for (int size = 1; size <= LONGEST_CYCLE; size++) {
            int end = start + size;
            while (end < lines.size() && lines.get(end).equals(lines.get(end - size))) {
                end++;
            }
            if (end - start >= FEWEST_REPEATS * size) {
                return new Stretch(lines.subList(start, start + size), end - start);
            }
        }
        return new Stretch(List.of(lines.get(start)), 1);
    }
}
