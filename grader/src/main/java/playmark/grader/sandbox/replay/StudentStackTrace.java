package playmark.grader.sandbox.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Cuts a stack trace down to what a student can use. */
public final class StudentStackTrace {
    private static final int MOST_LINES = 10;
    private static final int LINES_OF_A_PLACE = 3;
    private static final int LONGEST_CYCLE = 8;
    private static final int FEWEST_REPEATS = 3;

    private StudentStackTrace() {}

    /**
     * The student's own lines, innermost first, such as {@code Player.java:31 in doSomething}, with repeats folded.
     *
     * @param studentClasses binary names
     */
    public static List<String> studentLines(StackTraceElement[] stack, Set<String> studentClasses) {
        return shortened(folded(ownLines(stack, studentClasses), false));
    }

    /** The same for a stack that overflowed. Just where it did so is chance, so only the cycle of calls is kept. */
    static List<String> overflowLines(StackTraceElement[] stack, Set<String> studentClasses) {
        return shortened(folded(ownLines(stack, studentClasses), true));
    }

    /**
     * The student's innermost lines in brief, such as {@code Zumi.java:31, from Spray.java:18}.
     *
     * @param atNew whether to start at the line that says {@code new}, past the constructors that it called
     */
    static String place(StackTraceElement[] stack, Set<String> studentClasses, boolean atNew) {
        return Arrays.stream(stack)
                .filter(frame -> studentClasses.contains(frame.getClassName()) && frame.getLineNumber() > 0)
                .dropWhile(frame -> atNew && frame.getMethodName().equals("<init>"))
                .map(frame -> StudentTextExcerpt.of(frame.getFileName() + ":" + frame.getLineNumber()))
                .distinct()
                .limit(LINES_OF_A_PLACE)
                .collect(Collectors.joining(", from "));
    }

    private static List<String> ownLines(StackTraceElement[] stack, Set<String> studentClasses) {
        List<String> lines = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (studentClasses.contains(frame.getClassName()) && frame.getLineNumber() > 0) {
                lines.add(StudentTextExcerpt.of(
                        frame.getFileName() + ":" + frame.getLineNumber() + " in " + method(frame)));
            }
        }
        return lines;
    }

    private static String method(StackTraceElement frame) {
        String name = frame.getMethodName();
        if (name.startsWith("lambda$")) {
            return "a lambda";
        }
        return switch (name) {
            case "<init>" -> "the constructor";
            case "<clinit>" -> "the static initialiser";
            default -> name;
        };
    }

    private static List<String> folded(List<String> lines, boolean overflowed) {
        List<String> kept = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            int length = cycleLength(lines, at);
            if (length == 0) {
                kept.add(lines.get(at++));
                continue;
            }
            List<String> cycle = lines.subList(at, at + length);
            int end = at + length;
            while (end < lines.size() && lines.get(end).equals(lines.get(end - length))) {
                end++;
            }
            String repeats = length == 1 ? "(the line above repeats)" : "(the " + length + " lines above repeat)";
            if (overflowed && end - at > lines.size() / 2) {
                List<String> only = new ArrayList<>(fromLeast(cycle));
                only.add(repeats);
                return only;
            }
            kept.addAll(cycle);
            kept.add(repeats);
            at = end;
        }
        return kept;
    }

    private static List<String> fromLeast(List<String> cycle) {
        List<String> turned = new ArrayList<>(cycle);
        Collections.rotate(turned, -cycle.indexOf(Collections.min(cycle)));
        return turned;
    }

    private static int cycleLength(List<String> lines, int at) {
        for (int length = 1; length <= LONGEST_CYCLE && at + FEWEST_REPEATS * length <= lines.size(); length++) {
            int end = at + FEWEST_REPEATS * length;
            if (lines.subList(at, end - length).equals(lines.subList(at + length, end))) {
                return length;
            }
        }
        return 0;
    }

    private static List<String> shortened(List<String> lines) {
        if (lines.size() <= MOST_LINES) {
            return List.copyOf(lines);
        }
        List<String> kept = new ArrayList<>(lines.subList(0, MOST_LINES - 1));
        kept.add("(and more)");
        return List.copyOf(kept);
    }
}
