package playmark.grader.feedback.explain;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.feedback.explain.FoundCauses.Found;
import playmark.grader.grading.RepeatablePlay;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.compile.EditWish;
import playmark.grader.sandbox.compile.SmallEdit;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.EditedSolution;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * Looks for a submission's bugs by mending them, in a copy. An edit is kept if, compiled as the student would write it,
 * it turns failures into passes and breaks nothing in the whole scope. The search then goes on from there.
 */
final class BugSearch {
    private static final int EDITS_A_GROUP = 520;
    private static final int PROOFS_A_GROUP = 3;
    private static final int MOST_GROUPS = 8;
    private static final int MOST_NUMBERS = 8;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(,\\d{3})*(\\.\\d+)?");

    /** A replay that takes so many times the heaviest one's work, and a little more, is taken to hang. */
    private static final int HANG_FACTOR = 3;

    private static final int HANG_MARGIN = 500_000;

    private final ScenarioSuite suite;
    private final Assignment assignment;
    private final WorkerSet workers;
    private final Allowance allowance;
    private final Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference;
    private final RootCauseGrouper grouper;
    private final LineRanking ranking;
    private final List<Found> proved = new ArrayList<>();
    private final Map<String, SourceLine> suspects = new HashMap<>();
    private Map<String, String> sources;
    private RunnableSolution program;
    private Map<String, ReplayTrace> traces;
    private List<FailedScenario> failures;
    private int triesLeft;

    /** What lets a search run: the submission's cache, and the time after which no new step begins. */
    record Allowance(WorkerAnswerCache cache, Instant ends) {
        boolean hasTime() {
            return Instant.now().isBefore(ends);
        }
    }

    BugSearch(
            ScenarioSuite suite,
            RootCauseGrouper grouper,
            SubmissionObservations observed,
            List<FailedScenario> failures,
            WorkerSet workers,
            Allowance allowance,
            Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference) {
        this.suite = suite;
        this.assignment = suite.assignment();
        this.workers = workers;
        this.allowance = allowance;
        this.reference = reference;
        this.grouper = grouper;
        this.failures = failures;
        this.triesLeft = assignment.causes().tries();
        CompiledClasses classes = observed.build().main();
        Set<String> used =
                classes.byName().keySet().stream().map(classes::sourceFileOf).collect(Collectors.toSet());
        sources = new TreeMap<>(observed.sources());
        sources.keySet().removeIf(path -> !used.contains(CompileError.fileName(path)));
        program = observed.build().program();
        traces = observed.traces();
        ranking = new LineRanking(classes);
        RepeatablePlay play = RepeatablePlay.of(suite.shownEntries(), observed.traces());
        ranking.add(
                play.scripts().keySet(),
                play.profile(program, observed.sources(), assignment.limits(), workers, allowance.cache()));
    }

    /**
     * Searches the groups that are due, those with the most points first.
     *
     * @param earlier what a search of fewer scenarios found, which is checked and not looked for again
     */
    FoundCauses run(FoundCauses earlier) {
        List<SmallEdit> known = earlier.causes().stream()
                .map(Found::edit)
                .filter(Objects::nonNull)
                .toList();
        if (known.stream()
                .allMatch(edit ->
                        allowance.hasTime() && prove(edit, mended -> true).isEmpty())) {
            earlier.causes().stream()
                    .filter(found -> found.edit() == null)
                    .forEach(found -> suspect(found.checks(), found.place()));
        }
        for (int round = 0; round < MOST_GROUPS && triesLeft > 0 && allowance.hasTime(); round++) {
            grouper.group(failures).stream()
                    .filter(group -> grouper.isDue(group.get(0))
                            && group.stream().noneMatch(failed -> suspects.containsKey(failed.id())))
                    .findFirst()
                    .ifPresent(this::search);
        }
        List<Found> all = new ArrayList<>(proved);
        for (List<FailedScenario> group : grouper.group(failures)) {
            all.add(Found.unproved(
                    group,
                    group.stream()
                            .map(failed -> suspects.get(failed.id()))
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElse(null)));
        }
        return new FoundCauses(all);
    }

    private void suspect(List<String> checks, @Nullable SourceLine place) {
        if (place != null) {
            checks.forEach(id -> suspects.put(id, place));
        }
    }

    private void search(List<FailedScenario> group) {
        FailedScenario lead = group.get(0);
        Set<String> failing = failures.stream().map(FailedScenario::id).collect(Collectors.toSet());
        List<ScenarioSuite.Entry> passed = suite.entries().stream()
                .filter(entry -> !failing.contains(entry.id()))
                .toList();
        Set<SourceLine> fresh = profileAgain(group);
        Map<SourceLine, Double> suspicion = rank(group, passed, fresh);
        Optional<SourceLine> place = LineRanking.likeliest(suspicion);
        var wish = new EditWish(suspicion, numbersOf(group), soundsOf(lead), Math.min(EDITS_A_GROUP, triesLeft));
        EditedSolution edited = isCheapToMend()
                ? workers.buildWithEdits(sources, program.worldClass(), wish).orElse(null)
                : null;

        if (edited != null) {
            long work = HANG_FACTOR * ranking.mostWork() + HANG_MARGIN;
            var sieve = new EditSieve(
                    edited,
                    new WorkLimits(work, work),
                    workers,
                    lead,
                    group,
                    grouper.group(failures).stream()
                            .map(other -> other.get(0))
                            .filter(other -> !other.id().equals(lead.id()))
                            .toList(),
                    atRisk(passed, lead));
            boolean mended = mendWith(sieve, group);
            triesLeft -= sieve.tried();
            if (mended) {
                return;
            }
            place = lead.fault().isPresent()
                    ? place
                    : sieve.nearest().map(near -> near.edit().place()).or(() -> LineRanking.likeliest(suspicion));
        }
        suspect(group.stream().map(FailedScenario::id).toList(), place.orElse(null));
    }

    /** A scenario looks at one rule, and passes over a bug that shows in another. Against the reference, it still shows. */
    private Map<SourceLine, Double> rank(
            List<FailedScenario> group, List<ScenarioSuite.Entry> passed, Set<SourceLine> fresh) {
        FailedScenario lead = group.get(0);
        List<String> wrong =
                new ArrayList<>(group.stream().map(FailedScenario::id).toList());
        List<String> right = new ArrayList<>();
        for (ScenarioSuite.Entry entry : passed) {
            ReplayTrace trace = traces.get(entry.id());
            if (trace != null && !ranking.linesRunBy(entry.id()).isEmpty()) {
                boolean shows = lead.sign()
                        .recursIn(
                                assignment.game(), FailedScenario.expectedOf(entry, trace, reference), trace.frames());
                (shows ? wrong : right).add(entry.id());
            }
        }
        return ranking.rank(lead, wrong, right, fresh);
    }

    /** Each proof plays the whole scope, which would take long if another bug hung or filled the heap in it. */
    private boolean isCheapToMend() {
        return failures.stream()
                .map(failed -> failed.trace().fault())
                .filter(Objects::nonNull)
                .allMatch(fault -> fault.isCheapToRepeat() || fault.kind() == ReplayFault.Kind.WRONG_STATUS);
    }

    /** An edit that mends few of its own rule's failures, or new code that mends few of the group's, has only dodged them. */
    private boolean mendWith(EditSieve sieve, List<FailedScenario> group) {
        for (int proof = 0; proof < PROOFS_A_GROUP && allowance.hasTime(); proof++) {
            EditSieve.Survivor best = sieve.best(allowance::hasTime).orElse(null);
            if (best == null) {
                return false;
            }
            List<String> wanted = group.stream()
                    .filter(failed -> best.edit().start() == best.edit().end()
                            || failed.rule().equals(group.get(0).rule()))
                    .map(FailedScenario::id)
                    .toList();
            Optional<List<ScenarioSuite.Entry>> broken = prove(
                    best.edit(),
                    mended -> 2 * wanted.stream().filter(mended::contains).count() >= wanted.size());
            if (broken.isEmpty()) {
                return true;
            }
            sieve.reject(best, broken.get());
        }
        return false;
    }

    /** Keeps an edit if it proves a cause. Otherwise it gives the scenarios that the edit broke, if any. */
    private Optional<List<ScenarioSuite.Entry>> prove(SmallEdit edit, Predicate<List<String>> mendsEnough) {
        Map<String, String> edited = edit.applyTo(sources);
        if (!(workers.build(edited, Map.of()) instanceof BuildOutcome.Built built)) {
            return Optional.of(List.of());
        }
        Iterator<ReplayTrace> played = workers.replay(
                        built.program(),
                        assignment.limits(),
                        suite.entries().stream()
                                .map(entry -> entry.scenario().script())
                                .toList())
                .iterator();
        Map<String, FailedScenario> left = new LinkedHashMap<>();
        Map<String, ReplayTrace> replayed = new HashMap<>();
        for (ScenarioSuite.Entry entry : suite.entries()) {
            ReplayTrace trace = played.next();
            replayed.put(entry.id(), trace);
            FailedScenario.judge(entry, trace, reference).ifPresent(failed -> left.put(failed.id(), failed));
        }
        Set<String> before = failures.stream().map(FailedScenario::id).collect(Collectors.toSet());
        List<ScenarioSuite.Entry> broken = left.values().stream()
                .filter(failed -> !before.contains(failed.id()))
                .map(FailedScenario::entry)
                .toList();
        List<String> mended =
                grouper
                        .leadFirst(failures.stream()
                                .filter(failed -> !left.containsKey(failed.id()))
                                .toList())
                        .stream()
                        .map(FailedScenario::id)
                        .toList();
        if (!broken.isEmpty() || mended.isEmpty() || !mendsEnough.test(mended)) {
            return Optional.of(broken);
        }
        proved.add(new Found(mended, edit.place(), edit, SourceQuote.lineOf(edited, edit.place())));
        // A failure that the edit has changed is worth another look.
        failures.stream()
                .filter(failed -> !failed.sign()
                        .equals(Optional.ofNullable(left.get(failed.id()))
                                .map(FailedScenario::sign)
                                .orElse(null)))
                .forEach(failed -> suspects.remove(failed.id()));
        sources = edited;
        traces = replayed;
        program = built.program();
        failures = List.copyOf(left.values());
        return Optional.empty();
    }

    /** Brings a group's lines up to date, and gives those that its lead runs for the first time as it goes wrong. */
    private Set<SourceLine> profileAgain(List<FailedScenario> group) {

        Map<String, ReplayScript> scripts = new LinkedHashMap<>(RepeatablePlay.of(
                        group.stream()
                                .map(FailedScenario::entry)
                                .filter(entry -> !proved.isEmpty()
                                        || ranking.linesRunBy(entry.id()).isEmpty()
                                        || entry.id().equals(group.get(0).id()))
                                .toList(),
                        traces)
                .scripts());
        ReplayScript lead = scripts.get(group.get(0).id());
        int tick = group.get(0).sign().tick();
        if (lead != null) {
            scripts.put(" before", lead.upTo(Math.max(0, tick - 1)));
            scripts.put(" after", lead.upTo(tick));
        }
        ranking.add(scripts.keySet(), workers.profile(program, assignment.limits(), List.copyOf(scripts.values())));
        Set<SourceLine> fresh = new HashSet<>(lead != null ? ranking.linesRunBy(" after") : Set.of());
        fresh.removeAll(ranking.linesRunBy(" before"));
        return fresh;
    }

    /** Those of the lead's own rule, and then those that have the most lines in common with it. */
    private Function<SmallEdit, List<ScenarioSuite.Entry>> atRisk(
            List<ScenarioSuite.Entry> passed, FailedScenario lead) {
        Set<SourceLine> leads = ranking.linesRunBy(lead.id());
        Map<String, Long> shared = new HashMap<>();
        passed.forEach(entry -> shared.put(
                entry.id(),
                ranking.linesRunBy(entry.id()).stream().filter(leads::contains).count()));
        List<ScenarioSuite.Entry> nearestFirst = passed.stream()
                .sorted(Comparator.<ScenarioSuite.Entry, Boolean>comparing(
                                entry -> !entry.rule().equals(lead.entry().rule()))
                        .thenComparingLong(entry -> -shared.getOrDefault(entry.id(), 0L)))
                .toList();
        return edit -> nearestFirst.stream()
                .filter(entry -> !leads.contains(edit.place())
                        || entry.rule().equals(lead.entry().rule())
                        || ranking.linesRunBy(entry.id()).contains(edit.place()))
                .toList();
    }

    /** Those in the handout's words for the broken rules, the lead's first. */
    private List<Double> numbersOf(List<FailedScenario> group) {
        return group.stream()
                .map(FailedScenario::rule)
                .distinct()
                .flatMap(rule -> NUMBER.matcher(assignment.handout().rules().getOrDefault(rule, ""))
                        .results())
                .map(number -> Double.valueOf(number.group().replace(",", "")))
                .distinct()
                .limit(MOST_NUMBERS)
                .toList();
    }

    private Set<String> soundsOf(FailedScenario lead) {
        return assignment.game().sounds().stream()
                .filter(sound -> lead.sign().subjects().equals(Set.of(FirstDifference.keyOfSound(sound)))
                        || lead.failure().sounds().contains(sound)
                        || lead.sign().subjects().contains("music"))
                .collect(Collectors.toSet());
    }
}
