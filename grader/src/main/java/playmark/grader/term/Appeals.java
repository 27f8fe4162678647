package playmark.grader.term;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.award.Terms;
import playmark.grader.award.Terms.Amount;
import playmark.grader.input.InputException;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.policy.Policy;
import playmark.grader.policy.Policy.Adjustment;
import playmark.grader.policy.Policy.Patch;
import playmark.grader.policy.Policy.Voided;
import playmark.grader.result.Check;
import playmark.text.Spelling;

/** The voided checks, adjustments and patches, each tied to a check or a student that exists. */
final class Appeals {
    private final Policy policy;
    private final Map<String, String> voided = new HashMap<>();
    private final Map<Person, List<Amount>> adjustments = new HashMap<>();
    private final Map<Person, Patch> patches = new HashMap<>();

    Appeals(Policy policy, People people, List<Circle> circles, List<Check> checks) {
        this.policy = policy;
        List<String> ids = checks.stream().map(Check::id).toList();
        for (Voided row : policy.voided()) {
            if (!ids.contains(row.check())) {
                throw row.place().problem(Spelling.unknown("check", row.check(), ids));
            }
            voided.put(row.check(), row.reason());
        }
        for (Adjustment row : policy.adjustments()) {
            adjustments
                    .computeIfAbsent(people.one(row.student(), row.place()), any -> new ArrayList<>())
                    .add(new Amount(row.points(), row.reason()));
        }
        for (Patch row : policy.patches()) {
            Person person = people.some(row.student(), row.place()).get(0);
            Circle circle = circles.stream()
                    .filter(each -> each.members().contains(person))
                    .findFirst()
                    .orElseThrow();
            if (circle.uploads().isEmpty()) {
                throw row.place().problem(person.label() + " handed in nothing, so there is nothing to patch");
            }
            Patch earlier = patches.get(person);
            if (earlier != null && !(earlier.path().equals(row.path()) && earlier.penalty() == row.penalty())) {
                throw row.place()
                        .problem("the submission of " + person.label() + " has another patch on line "
                                + earlier.place().line());
            }
            circle.members().forEach(member -> patches.put(member, row));
        }
    }

    Terms termsOf(Person person, long daysLate) {
        Patch patch = patches.get(person);
        return new Terms(
                voided,
                patch == null ? null : new Amount(patch.penalty(), patch.reason()),
                policy.late(),
                daysLate,
                adjustments.getOrDefault(person, List.of()),
                null);
    }

    /** Reads the patched copy, if there is one. One that holds nothing to grade is the staff's slip, not a zero. */
    @Nullable
    Submission patchedCopyOf(Circle circle) {
        Patch patch = patches.get(circle.members().get(0));
        if (patch == null) {
            return null;
        }
        Submission copy;
        try {
            copy = Intake.read(patch.path());
        } catch (InputException unreadable) {
            throw patch.place().problem("the patched copy cannot be read: " + unreadable.getMessage());
        }
        if (copy.refusal() != null) {
            throw patch.place().problem("the patched copy cannot be graded: " + copy.refusal());
        }
        return copy;
    }
}
