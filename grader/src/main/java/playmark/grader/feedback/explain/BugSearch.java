package playmark.grader.feedback.explain;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.feedback.explain.FoundCauses.Found;
import playmark.grader.grading.SubmissionObservations;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.sandbox.compile.SmallEdit;
import playmark.grader.sandbox.worker.EditedSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * Looks for a submission's bugs by mending them, in a copy. An edit is kept if, compiled as the student would write it,
 * it turns failures into passes and breaks nothing in the whole scope. The search then goes on from there.
 */
final class BugSearch {
    private static final int EDITS_A_GROUP = 600;
    private static final int PROOFS_A_GROUP = 3;
    private static final int MOST_GROUPS = 8;

    private final ScenarioSuite suite;
    private final WorkerSet workers;
    private final Allowance allowance;
    private final Function<ScenarioSuite.Entry, Optional<ReplayTrace>> reference;
    private final RootCauseGrouper grouper;
    private final SuspectLineFinder finder;
    private final List<Found> proved = new ArrayList<>();
    private final Map<String, SourceLine> suspects = new HashMap<>();
    private final Set<String> searched = new HashSet<>();
    private GameVersion game;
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
        this.workers = workers;
        this.allowance = allowance;
        this.reference = reference;
        this.grouper = grouper;
        this.triesLeft = suite.assignment().causes().tries();
        this.game = GameVersion.of(observed, failures);
        this.finder = new SuspectLineFinder(suite, observed, workers, allowance.cache(), reference);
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
                .allMatch(edit -> allowance.hasTime() && prove(edit, List.of()).isEmpty())) {
            earlier.causes().stream()
                    .filter(found -> found.edit() == null && found.place() != null)
                    .forEach(found -> giveUpOn(found.checks(), Optional.ofNullable(found.place())));
        }
        for (int round = 0; round < MOST_GROUPS && allowance.hasTime(); round++) {
            grouper.group(game.failures()).stream()
                    .filter(group -> grouper.isDue(group.get(0))
                            && group.stream().map(FailedScenario::id).noneMatch(searched::contains))
                    .findFirst()
                    .ifPresent(this::search);
        }
        List<Found> all = new ArrayList<>(proved);
        for (List<FailedScenario> group : grouper.group(game.failures())) {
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

    private void giveUpOn(List<String> checks, Optional<SourceLine> place) {
        searched.addAll(checks);
        place.ifPresent(line -> checks.forEach(id -> suspects.put(id, line)));
    }

    private void search(List<FailedScenario> group) {
        FailedScenario lead = group.get(0);
        var clues = new FailureClues(suite.assignment(), group);
        Map<SourceLine, Double> suspicion = finder.suspicion(game, group, clues);
        Optional<EditedSolution> edited = triesLeft > 0 && game.isCheapToPlay()
                ? workers.buildWithEdits(
                        game.sources(),
                        game.program().worldClass(),
                        clues.wish(suspicion, Math.min(EDITS_A_GROUP, triesLeft)))
                : Optional.empty();

        if (edited.isPresent()) {
            var sieve = new EditSieve(
                    edited.get(),
                    suite.assignment().limits(),
                    workers,
                    group,
                    otherLeads(lead),
                    finder.passesAtRisk(game, lead, suspicion));
            boolean mended = mendWith(sieve, group);
            triesLeft -= sieve.tried();
            if (mended) {
                return;
            }
        }
        giveUpOn(group.stream().map(FailedScenario::id).toList(), LineRanking.likeliest(suspicion));
    }

    private List<FailedScenario> otherLeads(FailedScenario lead) {
        return grouper.group(game.failures()).stream()
                .map(other -> other.get(0))
                .filter(other -> !other.id().equals(lead.id()))
                .toList();
    }

    /** An edit that mends few of its own rule's failures, or new code that mends few of the group's, has only dodged them. */
    private boolean mendWith(EditSieve sieve, List<FailedScenario> group) {
        for (int proof = 0; proof < PROOFS_A_GROUP && allowance.hasTime(); proof++) {
            EditSieve.Survivor best = sieve.best(allowance::hasTime).orElse(null);
            if (best == null) {
                return false;
            }
            List<FailedScenario> wanted = group.stream()
                    .filter(failed -> best.edit().start() == best.edit().end()
                            || failed.rule().equals(group.get(0).rule()))
                    .toList();
            Optional<List<ScenarioSuite.Entry>> broken = prove(best.edit(), wanted);
            if (broken.isEmpty()) {
                return true;
            }
            sieve.reject(best, broken.get());
        }
        return false;
    }

    /** Keeps an edit if it breaks nothing and mends at least half of what is wanted. Otherwise it gives what the edit broke. */
    private Optional<List<ScenarioSuite.Entry>> prove(SmallEdit edit, List<FailedScenario> wanted) {
        GameVersion next = game.after(edit, suite, workers, reference).orElse(game);
        List<FailedScenario> broken = next.failuresNotIn(game);
        List<FailedScenario> mended = game.failuresNotIn(next);
        long stillWanted = wanted.stream()
                .filter(failed -> next.failureOf(failed.id()).isPresent())
                .count();
        if (!broken.isEmpty()
                || mended.isEmpty()
                || 2 * stillWanted > wanted.size()
                || next.straysMoreThan(game, suite, reference)) {
            return Optional.of(broken.stream().map(FailedScenario::entry).toList());
        }
        proved.add(new Found(
                grouper.leadFirst(mended).stream().map(FailedScenario::id).toList(),
                edit.place(),
                edit,
                SourceQuote.lineOf(next.sources(), edit.place())));
        // A failure that the edit has changed is worth another look.
        for (FailedScenario failed : game.failures()) {
            if (next.failureOf(failed.id())
                    .filter(now -> now.sign().equals(failed.sign()))
                    .isEmpty()) {
                searched.remove(failed.id());
                suspects.remove(failed.id());
            }
        }
        game = next;
        return Optional.empty();
    }
}
