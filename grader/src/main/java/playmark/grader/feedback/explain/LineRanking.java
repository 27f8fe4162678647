package playmark.grader.feedback.explain;

import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.SourceLine;

/** Ranks a solution's lines as the place of a bug, by which scenarios run them. */
final class LineRanking {
    private static final double ON_THE_STACK = 3;
    private static final double NEW_WHEN_IT_GOES_WRONG = 1.25;
    private static final double RUN_FOR_THE_SUBJECT = 1.2;
    private static final double LEADS_TO_THE_SUBJECT = 1.3;

    /** The condition that guards a call stands this near to it. */
    private static final int LINES_ABOVE_A_CALL = 2;

    private static final int CALLS_NEAR_AN_ACT = 3;

    /** Lines this near to the most suspect one are as good as it, within the ranking's noise. */
    private static final double AS_SUSPECT = 0.97;

    private static final int LINES_AROUND = 3;

    private final Map<String, Set<SourceLine>> linesRun = new HashMap<>();
    private final Map<String, Map<SourceLine, Double>> bySubject = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final CompiledClasses classes;
    private long mostWork;

    LineRanking(CompiledClasses classes) {
        this.classes = classes;
    }

    /** Takes in what ran, in place of what was known under these names, which are in the order of the profile's scripts. */
    void add(Collection<String> names, PlayProfile profile) {
        List<SourceLine> lines = profile.lines().stream().map(this::placeOf).toList();
        Function<BitSet, Set<SourceLine>> places =
                bits -> bits.stream().mapToObj(lines::get).collect(Collectors.toSet());
        Iterator<PlayProfile.Played> played = profile.scripts().iterator();
        for (String name : names) {
            PlayProfile.Played script = played.next();
            linesRun.put(name, places.apply(script.lines()));
            mostWork = Math.max(mostWork, script.work());
        }
        profile.linesByKind()
                .forEach((sprite, bits) ->
                        places.apply(bits).forEach(line -> about(sprite).merge(line, RUN_FOR_THE_SUBJECT, Math::max)));
        for (PlayProfile.ActPath path : profile.paths()) {
            String subject = path.act().subject();
            Map<SourceLine, Double> about =
                    about(path.act().verb() == GameAct.Verb.PLAYS ? FirstDifference.keyOfSound(subject) : subject);
            for (CodeLine call : path.calls().stream().limit(CALLS_NEAR_AN_ACT).toList()) {
                IntStream.rangeClosed(call.line() - LINES_ABOVE_A_CALL, call.line())
                        .forEach(line ->
                                about.put(new SourceLine(placeOf(call).file(), line, ""), LEADS_TO_THE_SUBJECT));
            }
        }
    }

    long mostWork() {
        return mostWork;
    }

    Set<SourceLine> linesRunBy(String name) {
        return linesRun.getOrDefault(name, Set.of());
    }

    /**
     * The root of Ochiai's measure of each line that a group's lead runs, raised by what else points at it.
     *
     * @param wrong the scenarios in which the bug shows, and {@code right} those in which it does not
     * @param fresh the lines that the lead runs for the first time as it goes wrong
     */
    Map<SourceLine, Double> rank(
            FailedScenario lead, Collection<String> wrong, Collection<String> right, Set<SourceLine> fresh) {
        Map<SourceLine, Double> suspicion = new HashMap<>();
        for (SourceLine line : linesRunBy(lead.id())) {
            long failing =
                    wrong.stream().filter(id -> linesRunBy(id).contains(line)).count();
            long passing =
                    right.stream().filter(id -> linesRunBy(id).contains(line)).count();
            double related = lead.sign().subjects().stream()
                    .mapToDouble(subject -> about(subject).getOrDefault(line, 1.0))
                    .max()
                    .orElse(1);
            suspicion.put(
                    line,
                    Math.sqrt(failing / Math.sqrt((double) wrong.size() * (failing + passing)))
                            * (fresh.contains(line) ? NEW_WHEN_IT_GOES_WRONG : 1)
                            * related);
        }
        lead.fault().ifPresent(fault -> {
            List<SourceLine> stack = fault.stack().callSite(false);
            for (int depth = 0; depth < stack.size(); depth++) {
                suspicion.merge(stack.get(depth), ON_THE_STACK / (depth + 1), Math::max);
            }
        });
        return suspicion;
    }

    /** The most suspect line, and of several the one in the midst of the most others. */
    static Optional<SourceLine> likeliest(Map<SourceLine, Double> suspicion) {
        double most = suspicion.values().stream().max(Comparator.naturalOrder()).orElse(0.0);
        List<SourceLine> top = suspicion.keySet().stream()
                .filter(line -> suspicion.getOrDefault(line, 0.0) >= AS_SUSPECT * most)
                .toList();
        return top.stream()
                .max(Comparator.<SourceLine>comparingLong(line -> top.stream()
                                .filter(other -> other.file().equals(line.file())
                                        && Math.abs(other.line() - line.line()) <= LINES_AROUND)
                                .count())
                        .thenComparing(SourceLine::place));
    }

    private Map<SourceLine, Double> about(String subject) {
        return bySubject.computeIfAbsent(subject, unused -> new HashMap<>());
    }

    /** An edit can add a class, such as a switch's table, and that has no lines of interest. */
    private SourceLine placeOf(CodeLine line) {
        String file = files.computeIfAbsent(
                line.owner(), owner -> classes.byName().containsKey(owner) ? classes.sourceFileOf(owner) : "");
        return new SourceLine(file, line.line(), "");
    }
}
