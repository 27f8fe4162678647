package playmark.grader.feedback.explain;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.trace.SourceLine;

/** A profile of a solution, by the lines of its source and the ids of the scenarios that it played. */
final class LinesRun {
    /** The condition that guards a call stands this near to it. */
    private static final int LINES_ABOVE_A_CALL = 2;

    private static final int CALLS_NEAR_AN_ACT = 3;

    private final Map<String, InScenario> scenarios = new HashMap<>();
    private final Map<SourceLine, Integer> ticks = new HashMap<>();
    private final Map<SourceLine, String> methods = new HashMap<>();
    private final Map<String, Set<SourceLine>> leadingTo = new HashMap<>();

    /** All the lines that a scenario ran, those that it ran before its last two ticks, and those that it ran in them. */
    record InScenario(Set<SourceLine> all, Set<SourceLine> early, Set<SourceLine> late) {}

    /** Takes the ids in the order of the profile's scripts. */
    LinesRun(Collection<String> ids, PlayProfile profile, CompiledClasses classes) {
        Map<String, String> files = new HashMap<>();
        // An edit can add a class, such as a switch's table, and that has no lines of interest.
        Function<CodeLine, String> fileOf = line -> files.computeIfAbsent(
                line.owner(), owner -> classes.byName().containsKey(owner) ? classes.sourceFileOf(owner) : "");
        List<SourceLine> lines = profile.lines().stream()
                .map(line -> new SourceLine(fileOf.apply(line), line.line(), ""))
                .toList();
        for (int number = 0; number < lines.size(); number++) {
            ticks.merge(lines.get(number), profile.ticksRun().get(number), Math::max);
            methods.put(lines.get(number), profile.lines().get(number).method());
        }
        Function<BitSet, Set<SourceLine>> places =
                bits -> bits.stream().mapToObj(lines::get).collect(Collectors.toSet());
        Iterator<PlayProfile.Played> scripts = profile.scripts().iterator();
        for (String id : ids) {
            PlayProfile.Played played = scripts.next();
            scenarios.put(
                    id,
                    new InScenario(
                            places.apply(played.lines()), places.apply(played.early()), places.apply(played.late())));
        }
        for (PlayProfile.ActPath path : profile.paths()) {
            GameAct act = path.act();
            Set<SourceLine> near = leadingTo.computeIfAbsent(
                    act.verb() == GameAct.Verb.PLAYS ? FrameDifference.keyOfSound(act.subject()) : act.subject(),
                    unused -> new HashSet<>());
            path.calls().stream()
                    .limit(CALLS_NEAR_AN_ACT)
                    .forEach(call -> IntStream.rangeClosed(call.line() - LINES_ABOVE_A_CALL, call.line())
                            .forEach(line -> near.add(new SourceLine(fileOf.apply(call), line, ""))));
        }
    }

    /** One that was not played ran none. */
    InScenario in(String id) {
        return scenarios.getOrDefault(id, new InScenario(Set.of(), Set.of(), Set.of()));
    }

    int ticksOf(SourceLine line) {
        return ticks.getOrDefault(line, 0);
    }

    String methodOf(SourceLine line) {
        return methods.getOrDefault(line, "");
    }

    /** Whether a line is on the way to making, moving or playing a subject. */
    boolean leadsTo(SourceLine line, String subject) {
        return leadingTo.getOrDefault(subject, Set.of()).contains(line);
    }
}
