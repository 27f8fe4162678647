package playmark.grader.term;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Suite;
import playmark.grader.award.Flag;
import playmark.grader.award.Grade.Lateness;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.grading.Selection;
import playmark.grader.input.InputException;
import playmark.grader.intake.Export;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Submission;
import playmark.grader.policy.Place;
import playmark.grader.policy.Policy;
import playmark.grader.result.Check;

/**
 * An export under a policy. Once this exists, every student, check and date in the policy is known to be good.
 *
 * @param teams what is to be graded, in the export's order
 * @param missing those on the roster for whom nobody handed in
 * @param rulings the patches, adjustments and timestamps, each with the submission that it is about
 */
public record Term(Policy policy, List<Team> teams, List<Member> missing, List<Ruling> rulings) {
    /**
     * What is known of the submissions before any is graded.
     *
     * @param hash names a submission's sources; it is asked only of a group's rival uploads
     */
    record Received(
            Lms lms,
            List<Handin> handins,
            Function<Handin, String> hash,
            @Nullable Worksheet worksheet) {}

    /** Throws {@code file:line: cause} at the first row of the policy that does not fit the class. */
    public static Term of(Suite suite, Export export, Policy policy, @Nullable Worksheet worksheet) {
        Suite.Collection collection = suite.collection();
        String written = collection.deadline();
        Instant deadline = policy.deadline()
                .orElseGet(() -> written == null
                        ? null
                        : policy.deadlineOf(written, new Place(collection.file(), collection.line())));
        var received = new Received(export.lms(), export.handins(), handin -> hashOf(export, handin), worksheet);
        return of(received, policy, Selection.ALL.checksOf(suite), deadline);
    }

    /** One that cannot be read is like no other, so its group is flagged. */
    private static String hashOf(Export export, Handin handin) {
        try {
            return export.read(handin).hash();
        } catch (InputException unreadable) {
            return handin.id();
        }
    }

    static Term of(Received received, Policy policy, List<Check> checks, @Nullable Instant deadline) {
        var people = new People(received.lms(), received.handins(), policy, received.worksheet());
        List<Circle> circles = Circle.among(people, policy.groups());
        var clock = new Clock(policy, people, deadline);
        var appeals = new Appeals(policy, people, circles, checks);
        List<Team> teams = new ArrayList<>();
        Map<Person, Team> teamOf = new HashMap<>();
        List<Member> missing = new ArrayList<>();
        for (Circle circle : circles) {
            if (circle.uploads().isEmpty()) {
                circle.members()
                        .forEach(person -> missing.add(new Member(
                                person.student(),
                                circle.name(),
                                appeals.termsOf(person, 0),
                                new Lateness(null, false),
                                List.of(new Flag(Flag.Kind.MISSING, "on the roster, with no submission")))));
                continue;
            }
            Choice choice = Choice.of(circle, clock, received.hash());
            List<Member> members = new ArrayList<>();
            for (Person person : circle.members()) {
                Lateness lateness = clock.latenessOf(person, choice.upload(), circle);
                List<Flag> flags = new ArrayList<>(choice.flags());
                clock.doubtAbout(lateness, received.lms()).ifPresent(flags::add);
                if (!person.isEnrolled() && !policy.roster().isEmpty()) {
                    flags.add(new Flag(Flag.Kind.NOT_ON_ROSTER, "graded all the same"));
                }
                Long days = lateness.days();
                members.add(new Member(
                        person.student(),
                        circle.name(),
                        appeals.termsOf(person, days == null ? 0 : days),
                        lateness,
                        flags));
            }
            var team = new Team(choice.upload(), members, appeals.patchedCopyOf(circle));
            teams.add(team);
            circle.members().forEach(person -> teamOf.put(person, team));
        }
        Map<Handin, Integer> order = new HashMap<>();
        received.handins().forEach(handin -> order.put(handin, order.size()));
        teams.sort(Comparator.comparingInt(team -> order.getOrDefault(team.handin(), 0)));
        return new Term(policy, teams, missing, Ruling.among(policy, people, teamOf));
    }

    /** A line, which starts with its file, for each patched copy that lacks files which were handed in. */
    public List<String> gapsInPatches(Function<Handin, Submission> read) {
        return rulings.stream()
                .filter(Ruling::isPatch)
                .flatMap(patch -> teams.stream()
                        .filter(team -> team.handin().id().equals(patch.handin()))
                        .flatMap(team -> PatchGaps.warning(patch, team, read).stream()))
                .toList();
    }
}
