package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.finalgrade.FinalGrade.Lateness;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.finalgrade.SlipDays;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.course.finalgrade.StudentPolicyTerms.Amount;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.Adjustment;
import playmark.grader.course.policy.CoursePolicy.Patch;
import playmark.grader.course.policy.CoursePolicy.Voided;
import playmark.grader.course.policy.PolicySettings;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.text.Spelling;

/** The voided checks, excusals, adjustments and patches, each tied to a check or a student that exists. */
final class StudentAppeals {
    private final PolicySettings settings;
    private final PolicyRowHistory rowHistory;
    private final Map<String, String> voided = new HashMap<>();
    private final Map<ClassMember, String> excusals = new HashMap<>();
    private final Map<ClassMember, List<Adjustment>> adjustments = new HashMap<>();
    private final Map<ClassMember, Patch> patches = new HashMap<>();

    /** A patch whose copy has been read, and is graded unless the row has lapsed. */
    record PatchedCopy(Patch row, SubmissionSources sources, boolean lapsed) {}

    StudentAppeals(
            CoursePolicy policy,
            ClassMembers people,
            List<GradingGroup> gradingGroups,
            List<ScoredCheck> checks,
            PolicyRowHistory rowHistory) {
        this.settings = policy.settings();
        this.rowHistory = rowHistory;
        List<String> ids = checks.stream().map(ScoredCheck::id).toList();
        for (Voided row : settings.voided()) {
            if (!ids.contains(row.check())) {
                throw row.place().problem(Spelling.unknown("check", row.check(), ids));
            }
            voided.put(row.check(), row.reason());
        }
        policy.excusals().forEach(row -> excusals.put(people.one(row.student(), row.place()), row.reason()));
        for (Adjustment row : policy.adjustments()) {
            adjustments
                    .computeIfAbsent(people.one(row.student(), row.place()), any -> new ArrayList<>())
                    .add(row);
        }
        for (Patch row : policy.patches()) {
            ClassMember person = people.some(row.student(), row.place()).get(0);
            GradingGroup gradingGroup = gradingGroups.stream()
                    .filter(each -> each.members().contains(person))
                    .findFirst()
                    .orElseThrow();
            if (gradingGroup.uploads().isEmpty()) {
                throw row.place().problem(person.label() + " handed in nothing, so there is nothing to patch");
            }
            Patch earlier = patches.get(person);
            if (earlier != null && !(earlier.path().equals(row.path()) && earlier.penalty() == row.penalty())) {
                throw row.place()
                        .problem("the submission of " + person.label() + " has another patch on line "
                                + earlier.place().line());
            }
            gradingGroup.members().forEach(member -> patches.putIfAbsent(member, row));
        }
    }

    Optional<String> excusalOf(ClassMember person) {
        return Optional.ofNullable(excusals.get(person));
    }

    StudentPolicyTerms termsOf(ClassMember person, Lateness lateness, SlipDays slipDays, Optional<PatchedCopy> patch) {
        return new StudentPolicyTerms(
                voided,
                patch.filter(copy -> !copy.lapsed())
                        .map(copy -> new Amount(copy.row().penalty(), copy.row().reason()))
                        .orElse(null),
                settings.late(),
                slipDays,
                Objects.requireNonNullElse(lateness.days(), 0L),
                settings.lateTakenByLms() && lateness.late(),
                adjustments.getOrDefault(person, List.of()).stream()
                        .map(row -> new Amount(row.points(), row.reason()))
                        .toList());
    }

    /** Holds for each adjustment that was made for other sources, or that may have been pasted twice. */
    List<GradeFlag> doubtsAbout(ClassMember person, @Nullable String hash) {
        List<GradeFlag> doubts = new ArrayList<>();
        Map<List<?>, Adjustment> seen = new HashMap<>();
        for (Adjustment row : adjustments.getOrDefault(person, List.of())) {
            Adjustment twin = seen.putIfAbsent(List.of(row.points(), row.reason()), row);
            if (twin != null) {
                doubts.add(new GradeFlag(
                        GradeFlag.Kind.UNCONFIRMED_ADJUSTMENT,
                        row.place() + " repeats line " + twin.place().line()
                                + ". Remove one, or give it another reason"));
            } else if (!rowHistory.isAbout(
                    PolicyRowHistory.Kind.ADJUSTMENT,
                    person,
                    row.forSubmission(),
                    hash,
                    row.student(),
                    row.points(),
                    row.reason())) {
                String name = PolicyRowHistory.nameOf(hash);
                doubts.add(new GradeFlag(
                        GradeFlag.Kind.UNCONFIRMED_ADJUSTMENT,
                        "the submission has changed since " + row.place() + " was written. Remove the row, or "
                                + (name.isEmpty()
                                        ? "write it anew"
                                        : "confirm it with " + name + " in a column for_submission")));
            }
        }
        return doubts;
    }

    /** Reads the patched copy, if there is one. One that holds nothing to grade is the staff's slip, not a zero. */
    Optional<PatchedCopy> patchOf(GradingGroup gradingGroup, Supplier<@Nullable String> hash) {
        ClassMember first = gradingGroup.members().get(0);
        Patch row = patches.get(first);
        if (row == null) {
            return Optional.empty();
        }
        SubmissionSources copy;
        try {
            copy = SubmissionReader.read(row.path());
        } catch (InputException unreadable) {
            throw row.place().problem("the patched copy cannot be read: " + unreadable.getMessage());
        }
        if (copy.refusal() != null) {
            throw row.place().problem("the patched copy cannot be graded: " + copy.refusal());
        }
        boolean applies = rowHistory.isAbout(
                PolicyRowHistory.Kind.PATCH,
                first,
                row.forSubmission(),
                hash.get(),
                row.student(),
                row.penalty(),
                row.reason(),
                copy.hash());
        return Optional.of(new PatchedCopy(row, copy, !applies));
    }
}
