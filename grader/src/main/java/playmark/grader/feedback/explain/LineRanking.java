package playmark.grader.feedback.explain;
import java.util.BitSet;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.GameAct;
import java.util.HashSet;
import java.util.Collection;
import java.util.Iterator;
import playmark.grader.base.bytecode.CompiledClasses;
import java.util.Set;
import java.util.Map;
import playmark.grader.base.profile.PlayProfile;
import java.util.stream.Collectors;
import java.util.HashMap;
import playmark.grader.base.trace.SourceLine;
import java.util.List;
import java.util.function.Function;


/** Ranks a solution's lines as the place of a bug, by which scenarios run them. */
final class LineRanking {
    private static final double ON_THE_STACK = 3;
    private static final double NEW_WHEN_IT_GOES_WRONG = 1.5;
    private static final double ABOUT_THE_SUBJECT = 1.3;

    private final Map<String, Set<SourceLine>> linesRun = new HashMap<>();
    private final Map<String, Set<SourceLine>> linesBySubject = new HashMap<>();
    private final Map<String, String> files = new HashMap<>();
    private final CompiledClasses classes;
    private long mostWork;

    LineRanking(CompiledClasses classes) {
        this.classes = classes;
    }

    /** Takes in what ran, in place of what was known under these names, which are in the order of the profile's scripts. */
    void add(Collection<String> names, PlayProfile profile) {
        List<SourceLine> lines = profile.lines().stream().map(this::placeOf).toList();
        Function<BitSet, Set<SourceLine>> places = bits -> bits.stream().mapToObj(lines::get).collect(Collectors.toSet());
        Iterator<PlayProfile.Played> played = profile.scripts().iterator();
        for (String name : names) {
            PlayProfile.Played script = played.next();
            linesRun.put(name, places.apply(script.lines()));
            mostWork = Math.max(mostWork, script.work());
        }
        profile.linesByKind().forEach((sprite, bits) -> about(sprite).addAll(places.apply(bits)));
        for (PlayProfile.ActPath path : profile.paths()) {
            String subject = path.act().subject();
            path.calls().forEach(call -> about(path.act().verb() == GameAct.Verb.PLAYS ? FirstDifference.keyOfSound(subject) : subject).add(placeOf(call)));
        }
    }

    long mostWork() {
        return mostWork;
    }

    Set<SourceLine> linesRunBy(String name) {
        return linesRun.getOrDefault(name, Set.of());
    }

    /**
     * Ochiai's measure of each line that a group's lead runs, raised by what else points at it.
     *
     * @param fresh the lines that the lead runs for the first time as it goes wrong
     */
    Map<SourceLine, Double> rank(List<FailedScenario> group, FailedScenario lead, Collection<String> passed, Set<SourceLine> fresh) {
        Map<SourceLine, Double> suspicion = new HashMap<>();
        for (SourceLine line : linesRunBy(lead.id())) {
            long failing = group.stream().filter(failed -> linesRunBy(failed.id()).contains(line)).count();
            long passing = passed.stream().filter(id -> linesRunBy(id).contains(line)).count();
            boolean related = lead.sign().subjects().stream().anyMatch(subject -> about(subject).contains(line));
            suspicion.put(line, failing / Math.sqrt((double) group.size() * (failing + passing))
                    * (fresh.contains(line) ? NEW_WHEN_IT_GOES_WRONG : 1)
                    * (related ? ABOUT_THE_SUBJECT : 1));
        }
        lead.fault().ifPresent(fault -> {
            List<SourceLine> stack = fault.stack().callSite(false);
            for (int depth = 0; depth < stack.size(); depth++) {
                suspicion.merge(stack.get(depth), ON_THE_STACK / (depth + 1), Math::max);
            }
        });
        return suspicion;
    }

    private Set<SourceLine> about(String subject) {
        return linesBySubject.computeIfAbsent(subject, unused -> new HashSet<>());
    }

    /** An edit can add a class, such as a switch's table, and that has no lines of interest. */
    private SourceLine placeOf(CodeLine line) {
        String file = files.computeIfAbsent(line.owner(), owner -> classes.byName().containsKey(owner) ? classes.sourceFileOf(owner) : "");
        return new SourceLine(file, line.line(), "");
    }
}
