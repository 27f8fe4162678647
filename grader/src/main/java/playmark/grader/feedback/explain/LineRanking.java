package playmark.grader.feedback.explain;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.sandbox.compile.CompileError;

/**
 * Ranks a solution's lines as the place of one group's bug: by which scenarios run them, by whether they run just as the
 * game goes wrong, and by how much they read like the broken rule. The weights were fitted to model-made mistakes.
 */
final class LineRanking {
    private static final double RARE_AND_JUST_BEFORE = 0.4;
    private static final double JUST_BEFORE = 0.4;
    private static final double FIRST_RUN_JUST_BEFORE = 0.2;
    private static final double LEADS_TO_THE_SUBJECT = 1.15;
    private static final double READS_LIKE_THE_RULE = 0.4;
    private static final double IN_A_CONSTRUCTOR = 0.8;

    /** Lines this near to the most suspect one are as good as it, within the ranking's noise. */
    private static final double AS_SUSPECT = 0.94;

    private static final int LINES_AROUND = 3;

    private final LinesRun whole;
    private final LinesRun untilWrong;
    private final List<LinesRun.InScenario> wrong;
    private final List<LinesRun.InScenario> right;

    /**
     * Takes what the visible scenarios run to their ends, and what those that show the bug run until they show it.
     *
     * @param wrong the scenarios in which the bug shows, and {@code right} those in which it does not
     */
    LineRanking(LinesRun whole, LinesRun untilWrong, Collection<String> wrong, Collection<String> right) {
        this.whole = whole;
        this.untilWrong = untilWrong;
        this.wrong = wrong.stream().map(untilWrong::in).toList();
        this.right = right.stream().map(whole::in).toList();
    }

    /** From 0 to 1, for each line that the lead runs before it goes wrong. */
    Map<SourceLine, Double> rank(FailedScenario lead, FailureClues clues, Map<String, String> sources) {
        Map<String, List<String>> files = new HashMap<>();
        sources.forEach((path, text) ->
                files.put(CompileError.fileName(path), text.lines().toList()));
        Map<SourceLine, Double> likeness = new HashMap<>();
        for (SourceLine line : untilWrong.in(lead.id()).all()) {
            String around = files.getOrDefault(line.file(), List.of()).stream()
                    .skip(Math.max(0, line.line() - 2))
                    .limit(3)
                    .collect(Collectors.joining(" "));
            likeness.put(line, clues.likenessToRule(around + " " + untilWrong.methodOf(line)));
        }
        double mostAlike = most(likeness);
        Map<SourceLine, Double> suspicion = new HashMap<>();
        likeness.forEach((line, alike) -> suspicion.put(
                line,
                Math.pow(
                        bySpectrum(line)
                                * (1 + READS_LIKE_THE_RULE * alike / mostAlike)
                                * (lead.sign().subjects().stream().anyMatch(subject -> whole.leadsTo(line, subject))
                                        ? LEADS_TO_THE_SUBJECT
                                        : 1)
                                * (untilWrong.methodOf(line).startsWith("<") ? IN_A_CONSTRUCTOR : 1),
                        2)));
        double most = most(suspicion);
        suspicion.replaceAll((line, value) -> value / most / (lead.fault().isPresent() ? 2 : 1));
        lead.fault().ifPresent(fault -> {
            List<SourceLine> stack = fault.stack().callSite(false);
            for (int depth = 0; depth < stack.size(); depth++) {
                suspicion.merge(stack.get(depth), 1 / Math.sqrt(depth + 1), Math::max);
            }
        });
        return suspicion;
    }

    /** The root of Ochiai's measure over scenarios, raised by the same over ticks. */
    private double bySpectrum(SourceLine line) {
        double failing = wrong.stream().filter(run -> run.all().contains(line)).count();
        double passing = right.stream().filter(run -> run.all().contains(line)).count();
        double late = wrong.stream().filter(run -> run.late().contains(line)).count();
        double fresh = wrong.stream()
                .filter(run -> run.late().contains(line) && !run.early().contains(line))
                .count();
        return Math.sqrt(ochiai(failing, failing + passing))
                * (1
                        + RARE_AND_JUST_BEFORE * Math.sqrt(ochiai(late, Math.max(late, whole.ticksOf(line))))
                        + (JUST_BEFORE * late + FIRST_RUN_JUST_BEFORE * fresh) / wrong.size());
    }

    private double ochiai(double failing, double all) {
        return failing == 0 ? 0 : failing / Math.sqrt(wrong.size() * all);
    }

    private static double most(Map<SourceLine, Double> values) {
        return values.values().stream().reduce(Double.MIN_NORMAL, Math::max);
    }

    /** The most suspect line, and of several the one in the midst of the most others. */
    static Optional<SourceLine> likeliest(Map<SourceLine, Double> suspicion) {
        double most = most(suspicion);
        List<SourceLine> top = suspicion.keySet().stream()
                .filter(line -> suspicion.getOrDefault(line, 0.0) >= AS_SUSPECT * most)
                .toList();
        return top.stream()
                .max(Comparator.<SourceLine>comparingLong(line -> top.stream()
                                .filter(other -> areNear(line, other))
                                .count())
                        .thenComparing(SourceLine::place));
    }

    static boolean areNear(SourceLine one, SourceLine other) {
        return one.file().equals(other.file()) && Math.abs(one.line() - other.line()) <= LINES_AROUND;
    }
}
