package playmark.grader.classrun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Arithmetic;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade;
import playmark.grader.award.Terms;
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
     * @param kit the revision of the kit that it was packed with, if it says
     */
    List<Grade> of(Team team, Result result, String hash, @Nullable String kit) {
        Map<Part, Double> parts = Arrays.stream(Part.values())
                .filter(part -> !result.checksOf(part).isEmpty())
                .collect(Collectors.toUnmodifiableMap(
                        part -> part, part -> Points.sum(result.checksOf(part), Check::score)));
        String id = team.handin().id();
        List<Grade> grades = new ArrayList<>();
        for (Member member : team.members()) {
            List<Flag> flags = new ArrayList<>(member.flags());
            if (team.patched() != null && result.status() == Result.Status.UNGRADABLE) {
                flags.add(new Flag(
                        Flag.Kind.PATCH_UNGRADABLE,
                        result.message().lines().findFirst().orElse("")));
            }
            if (kit != null && !kit.equals(revision)) {
                flags.add(new Flag(Flag.Kind.OUTDATED_KIT, "revision " + kit + ", not " + revision));
            }
            grades.add(new Grade(
                    member.student(),
                    id,
                    member.group(),
                    Grade.Status.of(result),
                    new Stamp(hash, revision),
                    parts,
                    max,
                    Arithmetic.of(result, terms(member, id, hash)),
                    member.lateness(),
                    List.copyOf(flags)));
        }
        return grades;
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
