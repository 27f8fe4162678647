package playmark.grader.course;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.course.enrolment.CloneToGrade;
import playmark.grader.course.enrolment.GradingPlan;
import playmark.grader.course.enrolment.StudentWithTerms;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.GitClone;
import playmark.grader.course.export.GitClone.Commit;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.export.SubmissionVersion;
import playmark.grader.course.finalgrade.EarnedPoints;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.RecordedCommit;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.intake.SubmissionSources;

/**
 * Picks the commit of a clone that is graded: the last by the deadline, or the last of a late day that the rule allows
 * if that gives a higher grade, and no partner a lower one. So pushing more, perhaps for the next milestone, costs nothing.
 */
final class CommitChooser {
    private final ClassExport export;
    private final CoursePolicy policy;
    private final Path cache;
    private final Map<String, List<Commit>> recorded = new HashMap<>();
    private final Set<String> doubts = new ConcurrentSkipListSet<>();

    private record Candidate(int number, Commit commit, SubmissionSources sources) {}

    /** Refuses a row of commits.csv that names no commit. {@code cache} is a folder for the replays of candidates. */
    CommitChooser(ClassExport export, GradingPlan plan, Path cache) {
        this.export = export;
        this.policy = plan.policy();
        this.cache = cache;
        for (CloneToGrade clone : exported(plan)) {
            recorded.put(
                    clone.handin().id(),
                    clone.recorded().stream()
                            .map(row -> commitOf(row, clone))
                            .sorted(Comparator.comparing(Commit::time))
                            .toList());
        }
    }

    /** A clone that an earlier export left in the results keeps its commit. */
    List<CloneToGrade> exported(GradingPlan plan) {
        Set<String> ids = export.handins().stream()
                .filter(handin -> export.cloneOf(handin).isPresent())
                .map(SubmissionRef::id)
                .collect(Collectors.toSet());
        return plan.clones().stream()
                .filter(clone -> ids.contains(clone.handin().id()))
                .toList();
    }

    private Commit commitOf(RecordedCommit row, CloneToGrade clone) {
        Commit found = repositoryOf(clone)
                .find(row.commit())
                .orElseThrow(() -> row.place()
                        .problem(clone.handin().id() + " has no single commit " + row.commit()
                                + "; fetch it, or correct the row"));
        Instant onTime = deadlines(clone)
                .map(ZonedDateTime::toInstant)
                .reduce(found.time(), BinaryOperator.minBy(Comparator.naturalOrder()));
        return new Commit(found.id(), row.pushed().orElse(onTime));
    }

    /** The clone's submission, with its commit and time. Any number of threads may call this. */
    SubmissionRef choose(CloneToGrade clone, GradeAndExplainJob examiner) {
        try {
            GitClone repository = repositoryOf(clone);
            List<Commit> commits = commitsOf(clone, repository);
            Candidate last = new Candidate(
                    commits.size(),
                    commits.get(commits.size() - 1),
                    repository.read(commits.get(commits.size() - 1).id()));
            noteUncommittedWork(clone, repository);
            List<Candidate> candidates = candidates(clone, commits, repository);
            Optional<Candidate> best = candidates.size() > 1
                    ? best(clone, candidates, examiner)
                    : Optional.of(candidates.isEmpty() ? last : candidates.get(0));
            Candidate chosen = best.orElse(last);
            int count = chosen.sources().hash().equals(last.sources().hash()) ? chosen.number() : last.number();
            return clone.handin()
                    .withVersion(
                            new SubmissionVersion(chosen.commit().id(), chosen.number(), count),
                            best.isPresent() ? chosen.commit().time() : null);
        } catch (RuntimeException | StackOverflowError damaged) {
            // With no time, it is held if there is a deadline.
            doubts.add("No commit of " + clone.handin().id() + " could be chosen: " + damaged.getMessage());
            return clone.handin();
        }
    }

    private List<Commit> commitsOf(CloneToGrade clone, GitClone repository) {
        List<Commit> listed = recorded.getOrDefault(clone.handin().id(), List.of());
        if (!listed.isEmpty()) {
            return listed;
        }
        List<Commit> commits = repository.commits();
        if (clone.pushed().isPresent()) {
            Instant pushed = clone.pushed().get();
            Commit last = commits.stream()
                    .filter(commit -> !commit.time().isAfter(pushed))
                    .reduce((older, newer) -> newer)
                    .orElse(commits.get(0));
            return List.of(new Commit(last.id(), pushed));
        }
        if (policy.commits().stream().anyMatch(row -> row.pushed().isPresent())) {
            doubts.add(clone.handin().id() + " has no row in commits.csv, so its commits' own dates were trusted.");
        }
        return commits;
    }

    private void noteUncommittedWork(CloneToGrade clone, GitClone repository) {
        if (repository
                .workingFiles()
                .filter(files -> !files.hash()
                        .equals(repository
                                .read(clone.handin().version().commit())
                                .hash()))
                .isPresent()) {
            doubts.add(clone.handin().id() + " has changes that are not committed, and so not graded.");
        }
    }

    /** The last commit that is on time, and that of each late day allowed, unless it changes no source. */
    private List<Candidate> candidates(CloneToGrade clone, List<Commit> commits, GitClone repository) {
        Map<List<Long>, Integer> lastByLateness = new LinkedHashMap<>();
        for (int i = 0; i < commits.size(); i++) {
            Commit commit = commits.get(i);
            if (clone.members().stream().anyMatch(member -> member.terms().allows(daysLate(member, commit)))) {
                lastByLateness.put(
                        clone.members().stream()
                                .map(member -> daysLate(member, commit))
                                .toList(),
                        i);
            }
        }
        Set<String> seen = new HashSet<>();
        return lastByLateness.values().stream()
                .map(i -> new Candidate(
                        i + 1, commits.get(i), repository.read(commits.get(i).id())))
                .filter(each -> seen.add(each.sources().hash()))
                .toList();
    }

    /** The earliest of those that give most, or nothing if the grader fails on one. */
    private Optional<Candidate> best(CloneToGrade clone, List<Candidate> candidates, GradeAndExplainJob examiner) {
        Candidate best = candidates.get(0);
        List<Double> first = List.of();
        double most = -1;
        double max = 0;
        for (Candidate each : candidates) {
            if (most >= 0 && PointsMath.sum(kept(clone, each.commit(), max), points -> points) <= most) {
                break;
            }
            RawResult result = grade(clone, each, examiner);
            if (result.status() == RawResult.Status.GRADER_ERROR) {
                doubts.add("The grader failed on " + clone.handin().id() + "'s commit "
                        + each.commit().id() + ", so none could be chosen. Run again, or name one in commits.csv.");
                return Optional.empty();
            }
            max = result.maxScore();
            List<Double> kept = kept(
                    clone,
                    each.commit(),
                    EarnedPoints.of(result)
                            .withVoided(
                                    result,
                                    clone.members().get(0).terms().voided().keySet()));
            List<Double> least = first.isEmpty() ? kept : first;
            first = least;
            double together = PointsMath.sum(kept, points -> points);
            if (together > most && IntStream.range(0, kept.size()).allMatch(i -> kept.get(i) >= least.get(i))) {
                best = each;
                most = together;
            }
        }
        return Optional.of(best);
    }

    private RawResult grade(CloneToGrade clone, Candidate candidate, GradeAndExplainJob examiner) {
        Path file =
                cache.resolve(clone.handin().id()).resolve(candidate.sources().hash());
        WorkerAnswerCache evidence = WorkerAnswerCache.read(file);
        RawResult result = examiner.examine(candidate.sources(), evidence)
                .explained()
                .whole()
                .result();
        if (evidence.hasGrown()) {
            evidence.write(file);
        }
        return result;
    }

    /** What each member keeps of some points. */
    private static List<Double> kept(CloneToGrade clone, Commit commit, double points) {
        return clone.members().stream()
                .map(member ->
                        member.terms().late().scoreAfter(points, member.terms().charged(daysLate(member, commit))))
                .toList();
    }

    private static long daysLate(StudentWithTerms member, Commit commit) {
        FinalGrade.Deadlines deadlines = member.lateness().deadlines();
        return deadlines == null ? 0 : member.terms().late().daysLate(deadlines.own(), commit.time());
    }

    private static Stream<ZonedDateTime> deadlines(CloneToGrade clone) {
        return clone.members().stream()
                .flatMap(member -> Stream.ofNullable(member.lateness().deadlines()))
                .map(FinalGrade.Deadlines::own);
    }

    private GitClone repositoryOf(CloneToGrade clone) {
        return export.cloneOf(clone.handin()).orElseThrow();
    }

    /** What staff should check. */
    List<String> doubts() {
        return List.copyOf(doubts);
    }
}
