package playmark.grader.term;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.input.Digest;
import playmark.grader.intake.Submission;
import playmark.grader.policy.Place;
import playmark.grader.policy.Policy;

/**
 * A row of the policy that was written with one version of a submission in mind.
 *
 * @param kind {@code patch}, {@code adjustment} or {@code timestamp}
 * @param handin the id of the submission that is graded for the student, or empty if there is none
 * @param key changes when the row or its patched copy does, but not when the row moves
 */
public record Ruling(Place place, String kind, String student, String handin, String key) {
    private static final String PATCH = "patch";

    boolean isPatch() {
        return kind.equals(PATCH);
    }

    /** The policy's rows, for the teams in which each student now is. */
    static List<Ruling> among(Policy policy, People people, Map<Person, Team> teams) {
        List<Ruling> rulings = new ArrayList<>();
        for (Policy.Patch row : policy.patches()) {
            Person person = people.some(row.student(), row.place()).get(0);
            Team team = teams.get(person);
            Submission copy = team == null ? null : team.patched();
            String says = words(row.student(), row.penalty(), row.reason(), copy == null ? "" : copy.hash());
            rulings.add(of(row.place(), PATCH, person, team, says));
        }
        for (Policy.Adjustment row : policy.adjustments()) {
            Person person = people.one(row.student(), row.place());
            String says = words(row.student(), row.points(), row.reason());
            rulings.add(of(row.place(), "adjustment", person, teams.get(person), says));
        }
        for (Policy.Timestamp row : policy.timestamps()) {
            Person person = people.some(row.student(), row.place()).get(0);
            rulings.add(of(row.place(), "timestamp", person, teams.get(person), words(row.student(), row.submitted())));
        }
        return rulings;
    }

    private static Ruling of(Place place, String kind, Person person, @Nullable Team team, String says) {
        String handin = team == null ? "" : team.handin().id();
        return new Ruling(
                place,
                kind,
                person.label(),
                handin,
                new Digest().add(kind).add(says).hex());
    }

    private static String words(Object... cells) {
        return Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining("\n"));
    }
}
