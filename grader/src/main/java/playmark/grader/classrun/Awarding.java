package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.award.Arithmetic;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.award.Terms;
import playmark.grader.gradebook.Row;
import playmark.grader.grading.OtherGame;
import playmark.grader.intake.Submission;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.result.Stamp;
import playmark.grader.term.Member;
import playmark.grader.term.Team;

/**
 * Gives each student their grade.
 *
 * @param floors the earlier grades, if nobody may fall below them
 */
record Awarding(String revision, double max, @Nullable Ledger floors) {
    /**
     * The grades of a team's members.
     *
     * @param result the one that counts: the patched copy's, if there is one
     * @param hash of what was handed in
     * @param found the flags that what was handed in raises
     */
    List<Grade> of(Team team, Result result, String hash, List<Flag> found) {
        String id = team.handin().id();
        List<Grade> grades = new ArrayList<>();
        for (Member member : team.members()) {
            List<Flag> flags = new ArrayList<>(member.flags());
            flags.addAll(found);
            ungradable(result, team.patched() != null).ifPresent(flags::add);
            grades.add(new Grade(
                    member.student(),
                    id,
                    member.group(),
                    Grade.Status.of(result),
                    new Stamp(hash, revision),
                    parts(result),
                    max,
                    Arithmetic.of(result, terms(member, id, hash)),
                    member.lateness(),
                    List.copyOf(flags)));
        }
        return grades;
    }

    /** The flags for sources that are for another game, or were packed with another kit. */
    List<Flag> flagsOf(Submission submission, Game assigned) {
        List<Flag> flags = new ArrayList<>();
        OtherGame.of(assigned, submission.main().values())
                .ifPresent(other -> flags.add(new Flag(
                        Flag.Kind.OTHER_GAME, "the code is for " + other.title() + ", not " + assigned.title())));
        String kit = submission.kitRevision();
        if (kit != null && !kit.equals(revision)) {
            flags.add(new Flag(Flag.Kind.OUTDATED_KIT, "revision " + kit + ", not " + revision));
        }
        return flags;
    }

    static Map<Part, Double> parts(Result result) {
        return Arrays.stream(Part.values())
                .filter(part -> !result.checksOf(part).isEmpty())
                .collect(Collectors.toUnmodifiableMap(
                        part -> part, part -> Points.sum(result.checksOf(part), Check::score)));
    }

    /** The flag for a result that could not be graded, with its cause in one line. */
    static Optional<Flag> ungradable(Result result, boolean patched) {
        if (result.status() != Result.Status.UNGRADABLE) {
            return Optional.empty();
        }
        List<String> lines = result.message()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .limit(2)
                .toList();
        // A line that ends in a colon only announces the cause.
        String cause = lines.size() == 2 && !lines.get(0).endsWith(":") ? lines.get(0) : String.join(" ", lines);
        return Optional.of(new Flag(patched ? Flag.Kind.PATCH_UNGRADABLE : Flag.Kind.UNGRADABLE, Row.shortened(cause)));
    }

    Grade ofMissing(Member member) {
        return new Grade(
                member.student(),
                "",
                member.group(),
                Grade.Status.MISSING,
                new Stamp("", revision),
                Map.of(),
                max,
                Arithmetic.ofNothing(max, terms(member, "", "")),
                member.lateness(),
                member.flags());
    }

    private Terms terms(Member member, String id, String hash) {
        return floors == null ? member.terms() : member.terms().withFloor(floors.floor(member.student(), id, hash));
    }
}
