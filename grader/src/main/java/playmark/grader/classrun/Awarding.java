package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.award.Arithmetic;
import playmark.grader.award.EarnedPoints;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.award.Working;
import playmark.grader.gradebook.Row;
import playmark.grader.grading.OtherGame;
import playmark.grader.intake.Submission;
import playmark.grader.policy.Settings;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.term.Member;
import playmark.grader.term.Team;

/** Gives each student their grade, and holds those that only the result shows to be in doubt. */
record Awarding(String revision, double max, Settings settings) {
    private static final String CONFIRM =
            "To let the grade stand, give them a row in adjustments.csv, even of 0 points";

    /**
     * The grades of a team's members.
     *
     * @param points those that count: the patched copy's, if there is one
     * @param hash of what was handed in
     * @param found the flags that what was handed in raises
     */
    List<Grade> of(Team team, EarnedPoints points, String hash, List<Flag> found) {
        Result result = points.result();
        List<Grade> grades = new ArrayList<>();
        for (Member member : team.members()) {
            // An adjustment shows that staff have looked at this very work.
            boolean seen = !member.terms().adjustments().isEmpty();
            List<Flag> flags = new ArrayList<>(found);
            flags.removeIf(flag -> flag.kind() == Flag.Kind.OTHER_GAME && (seen || team.patched() != null));
            ungradable(result, team.patched() != null).ifPresent(flags::add);
            if (result.status() == Result.Status.UNGRADABLE
                    && !seen
                    && !member.lmsCell().matches("|0+([.,]0*1?)?")) {
                flags.add(new Flag(
                        Flag.Kind.UNCERTAIN_ZERO,
                        "the work cannot be graded, but the LMS holds '" + member.lmsCell() + "'. " + CONFIRM));
            }
            grades.add(grade(
                            member,
                            team.handin().id(),
                            Grade.Status.of(result),
                            hash,
                            parts(result),
                            Arithmetic.of(points, member.terms()))
                    .flagged(flags));
        }
        return team.oneGradeInLms() ? asOneGrade(grades) : grades;
    }

    /** Canvas gives each row of such a group to every member, so the last to be read would stand for all. */
    private static List<Grade> asOneGrade(List<Grade> grades) {
        long different = grades.stream()
                .filter(grade -> grade.status() != Grade.Status.EXCUSED)
                .map(Grade::scoreText)
                .distinct()
                .count();
        var hold = new Flag(
                Flag.Kind.GROUP_DIFFERS,
                "the members' grades differ. In Canvas, tick 'Assign grades to each student individually'; then set individualGrades: true in policy.yaml");
        return different < 2
                ? grades
                : grades.stream()
                        .map(grade -> grade.status() == Grade.Status.HELD ? grade : grade.flagged(List.of(hold)))
                        .toList();
    }

    /** The flags for sources that are for another game, were packed with another kit, or lose tests to a patch. */
    List<Flag> flagsOf(Submission submission, @Nullable Submission patched, Assignment assignment) {
        List<Flag> flags = new ArrayList<>();
        OtherGame.of(assignment.game(), submission.main().values())
                .ifPresent(other -> flags.add(new Flag(
                        Flag.Kind.OTHER_GAME,
                        "the code is for " + other.title() + ", not "
                                + assignment.game().title() + ". " + CONFIRM)));
        String kit = submission.kitRevision();
        if (kit != null && !kit.equals(revision)) {
            flags.add(new Flag(Flag.Kind.OUTDATED_KIT, "revision " + kit + ", not " + revision));
        }
        if (patched != null
                && assignment.rubric().tests() > 0
                && patched.tests().size() < submission.tests().size()) {
            flags.add(new Flag(
                    Flag.Kind.PATCH_INCOMPLETE,
                    "it has " + patched.tests().size() + " of the submission's "
                            + submission.tests().size() + " test files. Copy the others into it"));
        }
        return flags;
    }

    private static Map<Part, Double> parts(Result result) {
        return Arrays.stream(Part.values())
                .filter(part -> !result.checksOf(part).isEmpty())
                .collect(Collectors.toUnmodifiableMap(
                        part -> part, part -> Points.sum(result.checksOf(part), Check::score)));
    }

    /** The flag for a result that could not be graded, with its cause in one line. */
    private static Optional<Flag> ungradable(Result result, boolean patched) {
        if (result.status() != Result.Status.UNGRADABLE) {
            return Optional.empty();
        }
        String cause = Row.shortened(result.message()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(2)
                .collect(Collectors.joining(" ")));
        return Optional.of(
                patched
                        ? new Flag(Flag.Kind.PATCH_UNGRADABLE, "mend it, or remove its row. " + cause)
                        : new Flag(Flag.Kind.UNGRADABLE, cause));
    }

    Grade ofMissing(Member member) {
        boolean zero = settings.missingIsZero() && member.lmsCell().isEmpty();
        return grade(
                member,
                "",
                Grade.Status.MISSING,
                "",
                Map.of(),
                zero ? Arithmetic.ofNothing(max, member.terms()) : Working.none(null, "nothing handed in"));
    }

    /** The grades of work that has neither its sources nor a result that still holds. */
    List<Grade> ofUnknown(Team team, String hash) {
        var hold = new Flag(
                Flag.Kind.SOURCES_NEEDED, "this folder has no copy of it to grade again. Give an export that has it");
        return team.members().stream()
                .map(member -> grade(
                                member,
                                team.handin().id(),
                                Grade.Status.HELD,
                                hash,
                                Map.of(),
                                Working.none(null, "not graded"))
                        .flagged(List.of(hold)))
                .toList();
    }

    private Grade grade(
            Member member, String id, Grade.Status status, String hash, Map<Part, Double> parts, Working working) {
        return new Grade(
                        member.student(),
                        id,
                        member.group(),
                        member.excused() ? Grade.Status.EXCUSED : status,
                        new Stamp(hash, revision),
                        parts,
                        max,
                        member.excused() ? Working.none(working.earned(), "excused") : working,
                        member.lateness(),
                        List.of())
                .flagged(member.flags());
    }
}
