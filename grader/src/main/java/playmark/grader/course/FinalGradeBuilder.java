package playmark.grader.course;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.enrolment.StudentWithTerms;
import playmark.grader.course.enrolment.UploadToGrade;
import playmark.grader.course.finalgrade.EarnedPoints;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeCalculation;
import playmark.grader.course.finalgrade.GradeCalculator;
import playmark.grader.course.finalgrade.GradeDetails;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.marks.ItemVerdict;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.policy.PolicySettings;
import playmark.grader.grading.OtherGameDetector;
import playmark.grader.grading.intake.SubmissionSources;

/** Gives each student their grade, and holds those that only the result shows to be in doubt. */
record FinalGradeBuilder(String revision, double max, PolicySettings settings, MarkBook marks) {
    private static final String CONFIRM =
            "To let the grade stand, give them a row in adjustments.csv, even of 0 points";

    /**
     * The grades of a team's members.
     *
     * @param points those that count: the patched copy's, if there is one
     * @param hash of what was handed in
     * @param found the flags that what was handed in raises
     */
    List<FinalGrade> of(UploadToGrade team, EarnedPoints points, String hash, List<GradeFlag> found) {
        RawResult result = points.result();
        List<HandMark> counted = new ArrayList<>();
        List<GradeFlag> shared = new ArrayList<>(found);
        for (ManualItem item : marks.items()) {
            ItemVerdict verdict = marks.verdict(team.handin().id(), hash, item);
            holdFor(verdict.state())
                    .ifPresentOrElse(
                            kind -> shared.add(new GradeFlag(kind, item.title() + ": " + verdict.problem())),
                            () -> counted.add(Objects.requireNonNull(verdict.counted())));
        }
        List<FinalGrade> grades = new ArrayList<>();
        for (StudentWithTerms member : team.members()) {
            // An adjustment shows that staff have looked at this very work.
            boolean seen = !member.terms().adjustments().isEmpty();
            List<GradeFlag> flags = new ArrayList<>(shared);
            flags.removeIf(flag -> flag.kind() == GradeFlag.Kind.OTHER_GAME && (seen || team.patched() != null));
            ungradable(result, team.patched() != null).ifPresent(flags::add);
            if (result.status() == RawResult.Status.UNGRADABLE
                    && !seen
                    && !member.lmsCell().matches("|0+([.,]0*1?)?")) {
                flags.add(new GradeFlag(
                        GradeFlag.Kind.UNCERTAIN_ZERO,
                        "the work cannot be graded, but the LMS holds '" + member.lmsCell() + "'. " + CONFIRM));
            }
            grades.add(grade(
                            member,
                            team.handin().id(),
                            FinalGrade.Status.of(result),
                            hash,
                            parts(result),
                            GradeCalculator.of(points, counted, member.terms()),
                            GradeDetails.of(
                                    team.handin().version().words(), member.lateness(), member.terms(), counted))
                    .flagged(flags));
        }
        return team.oneGradeInLms() ? asOneGrade(grades) : grades;
    }

    private static Optional<GradeFlag.Kind> holdFor(ItemVerdict.State state) {
        return switch (state) {
            case UNMARKED, STARTED -> Optional.of(GradeFlag.Kind.UNMARKED);
            case OUTDATED -> Optional.of(GradeFlag.Kind.MARKS_OUTDATED);
            case CONFLICT -> Optional.of(GradeFlag.Kind.MARKS_CONFLICT);
            case MARKED -> Optional.empty();
        };
    }

    /** Canvas gives each row of such a group to every member, so the last to be read would stand for all. */
    private static List<FinalGrade> asOneGrade(List<FinalGrade> grades) {
        long different = grades.stream()
                .filter(grade -> grade.status() != FinalGrade.Status.EXCUSED)
                .map(FinalGrade::scoreText)
                .distinct()
                .count();
        var hold = new GradeFlag(
                GradeFlag.Kind.GROUP_DIFFERS,
                "the members' grades differ. In Canvas, tick 'Assign grades to each student individually'; then set individualGrades: true in policy.yaml");
        return different < 2
                ? grades
                : grades.stream()
                        .map(grade -> grade.status() == FinalGrade.Status.HELD ? grade : grade.flagged(List.of(hold)))
                        .toList();
    }

    /** The flags for sources that are for another game, were packed with another kit, or lose tests to a patch. */
    List<GradeFlag> flagsOf(SubmissionSources submission, @Nullable SubmissionSources patched, Assignment assignment) {
        List<GradeFlag> flags = new ArrayList<>();
        OtherGameDetector.of(assignment.game(), submission.main().values())
                .ifPresent(other -> flags.add(new GradeFlag(
                        GradeFlag.Kind.OTHER_GAME,
                        "the code is for " + other.title() + ", not "
                                + assignment.game().title() + ". " + CONFIRM)));
        String kit = submission.kitRevision();
        if (kit != null && !kit.equals(revision)) {
            flags.add(new GradeFlag(GradeFlag.Kind.OUTDATED_KIT, "revision " + kit + ", not " + revision));
        }
        if (patched != null
                && assignment.rubric().tests() > 0
                && patched.tests().size() < submission.tests().size()) {
            flags.add(new GradeFlag(
                    GradeFlag.Kind.PATCH_INCOMPLETE,
                    "it has " + patched.tests().size() + " of the submission's "
                            + submission.tests().size() + " test files. Copy the others into it"));
        }
        return flags;
    }

    private static Map<RubricPart, Double> parts(RawResult result) {
        return Arrays.stream(RubricPart.values())
                .filter(part -> !result.checksOf(part).isEmpty())
                .collect(Collectors.toUnmodifiableMap(
                        part -> part, part -> PointsMath.sum(result.checksOf(part), ScoredCheck::score)));
    }

    /** The flag for a result that could not be graded, with its cause in one line. */
    private static Optional<GradeFlag> ungradable(RawResult result, boolean patched) {
        if (result.status() != RawResult.Status.UNGRADABLE) {
            return Optional.empty();
        }
        String cause = Phrases.excerpt(result.message()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(2)
                .collect(Collectors.joining(" ")));
        return Optional.of(
                patched
                        ? new GradeFlag(GradeFlag.Kind.PATCH_UNGRADABLE, "mend it, or remove its row. " + cause)
                        : new GradeFlag(GradeFlag.Kind.UNGRADABLE, cause));
    }

    FinalGrade ofMissing(StudentWithTerms member) {
        boolean zero = settings.givesZero(member.lmsCell());
        return grade(
                member,
                "",
                FinalGrade.Status.MISSING,
                "",
                Map.of(),
                zero
                        ? GradeCalculator.ofNothing(max, member.terms())
                        : GradeCalculation.none(null, "nothing handed in"),
                GradeDetails.NONE);
    }

    /** The grades of work that has neither its sources nor a result that still holds. */
    List<FinalGrade> ofUnknown(UploadToGrade team, String hash) {
        var hold = new GradeFlag(
                GradeFlag.Kind.SOURCES_NEEDED,
                "this folder has no copy of it to grade again. Give an export that has it");
        return team.members().stream()
                .map(member -> grade(
                                member,
                                team.handin().id(),
                                FinalGrade.Status.HELD,
                                hash,
                                Map.of(),
                                GradeCalculation.none(null, "not graded"),
                                GradeDetails.NONE)
                        .flagged(List.of(hold)))
                .toList();
    }

    private FinalGrade grade(
            StudentWithTerms member,
            String id,
            FinalGrade.Status status,
            String hash,
            Map<RubricPart, Double> parts,
            GradeCalculation calculation,
            GradeDetails details) {
        return new FinalGrade(
                        member.student(),
                        id,
                        member.group(),
                        member.excused() ? FinalGrade.Status.EXCUSED : status,
                        new ResultVersions(hash, revision),
                        parts,
                        max,
                        member.excused() ? GradeCalculation.none(calculation.earned(), "excused") : calculation,
                        member.lateness(),
                        details,
                        List.of())
                .flagged(member.flags());
    }
}
