package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.course.policy.CoursePolicy;

/** Decides what becomes of those on the roster for whom nobody handed in. */
final class MissingWorkRule {
    private final CoursePolicy policy;
    private final ReceivedClassWork received;
    private final List<ClassMember> strangers;
    private final Optional<SubmissionRef> unlistedGroup;

    MissingWorkRule(
            CoursePolicy policy, ReceivedClassWork received, ClassMembers people, List<GradingGroup> gradingGroups) {
        this.policy = policy;
        this.received = received;
        strangers = people.all().stream().filter(person -> !person.isEnrolled()).toList();
        unlistedGroup = gradingGroups.stream()
                .filter(gradingGroup -> gradingGroup.name().isEmpty())
                .flatMap(gradingGroup -> gradingGroup.uploads().stream())
                .filter(people::mayBeNamedForGroup)
                .findFirst();
    }

    List<GradeFlag> flagsOf(ClassMember person, String lmsCell, StudentPolicyTerms terms) {
        boolean zero = policy.settings().givesZero(lmsCell);
        List<GradeFlag> flags = new ArrayList<>();
        flags.add(new GradeFlag(
                GradeFlag.Kind.MISSING,
                zero
                        ? "on the roster, with no submission"
                        : lmsCell.isEmpty() ? "no grade is uploaded" : "the LMS's '" + lmsCell + "' is left as it is"));
        if (zero) {
            doubtAbout(person).ifPresent(why -> flags.add(new GradeFlag(GradeFlag.Kind.UNCERTAIN_ZERO, why)));
        } else if (!terms.adjustments().isEmpty()) {
            flags.add(
                    new GradeFlag(
                            GradeFlag.Kind.UNCONFIRMED_ADJUSTMENT,
                            "there is no submission to adjust. Enter the grade in the LMS, and remove the row of adjustments.csv"));
        }
        return flags;
    }

    /** Why some work in the export might be this student's. Canvas's user ids leave no such doubt. */
    private Optional<String> doubtAbout(ClassMember person) {
        if (!received.accountedFor()) {
            return Optional.of(
                    "the export has stray files or warnings, which may be about their work. Clear those first");
        }
        boolean byId =
                received.lms() == LmsKind.CANVAS && !person.student().lmsId().isEmpty();
        return strangers.stream()
                .filter(stranger -> !byId || stranger.student().lmsId().isEmpty())
                .findFirst()
                .map(stranger ->
                        "the work of " + stranger.label() + " may be theirs. Add its owner to roster.csv or groups.csv")
                .or(() -> unlistedGroup.map(
                        upload -> "the upload of '" + upload.students().get(0).name() + "' (" + upload.id()
                                + ") seems to be a group's. List its members in groups.csv"));
    }

    /** Refuses to give most of a class 0, since the export is then likely to be only a part of it. */
    void refuseMostZeros(List<StudentWithTerms> missing) {
        long zeros = missing.stream()
                .filter(member -> !member.excused() && policy.settings().givesZero(member.lmsCell()))
                .count();
        if (2 * zeros > policy.roster().size()) {
            throw policy.roster()
                    .get(0)
                    .place()
                    .problem(
                            zeros + " of the " + policy.roster().size()
                                    + " on this roster have no submission, and 'missing: zero' would give them 0. Grade the whole class's export, or take that line out of policy.yaml");
        }
    }
}
