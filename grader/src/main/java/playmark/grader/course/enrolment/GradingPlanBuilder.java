package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.FinalGrade.Lateness;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.policy.CoursePolicy;

/** Ties each row of a policy to the students and uploads that it is about. */
final class GradingPlanBuilder {
    private final ReceivedClassWork received;
    private final CoursePolicy policy;
    private final ClassMembers people;
    private final List<GradingGroup> gradingGroups;
    private final SubmissionTimes times;
    private final StudentAppeals appeals;
    private final MissingWorkRule missingWork;
    private final List<GradingPlan.WantedTime> wantedTimes = new ArrayList<>();

    GradingPlanBuilder(
            ReceivedClassWork received,
            CoursePolicy policy,
            List<ScoredCheck> checks,
            @Nullable Instant deadline,
            PolicyRowHistory rowHistory) {
        this.received = received;
        this.policy = policy;
        people = new ClassMembers(received.lms(), received.handins(), policy, received.worksheet());
        gradingGroups = GradingGroup.among(people, policy.groups());
        times = new SubmissionTimes(policy, people, deadline, received, rowHistory);
        appeals = new StudentAppeals(policy, people, gradingGroups, checks, rowHistory);
        missingWork = new MissingWorkRule(policy, received, people, gradingGroups);
    }

    GradingPlan build() {
        List<UploadToGrade> teams = new ArrayList<>();
        List<StudentWithTerms> missing = new ArrayList<>();
        for (GradingGroup gradingGroup : gradingGroups) {
            if (gradingGroup.uploads().isEmpty()) {
                gradingGroup.members().forEach(person -> missing.add(withoutWork(person, gradingGroup)));
            } else {
                teams.add(teamOf(gradingGroup));
            }
        }
        missingWork.refuseMostZeros(missing);
        teams.sort(Comparator.comparing(team -> team.handin().id()));
        return new GradingPlan(policy, teams, missing, wantedTimes);
    }

    private StudentWithTerms withoutWork(ClassMember person, GradingGroup gradingGroup) {
        var lateness = new Lateness(null, false);
        StudentPolicyTerms terms = appeals.termsOf(person, lateness, Optional.empty());
        List<GradeFlag> flags = new ArrayList<>();
        if (excusalOf(person).isEmpty()) {
            flags.addAll(missingWork.flagsOf(person, received.lmsCells().apply(person.student()), terms));
        }
        flags.addAll(appeals.doubtsAbout(person, ""));
        return member(person, gradingGroup, terms, lateness, flags);
    }

    private UploadToGrade teamOf(GradingGroup gradingGroup) {
        GroupUploadChoice choice = GroupUploadChoice.of(gradingGroup, times, received);
        SubmissionRef upload = choice.upload();
        Optional<StudentAppeals.PatchedCopy> patch = appeals.patchOf(gradingGroup, () -> received.hashOf(upload));
        List<GradeFlag> shared = new ArrayList<>(choice.flags());
        boolean unordered = shared.stream().anyMatch(flag -> flag.kind().holds());
        Optional<GradeFlag> doubt = unordered ? Optional.empty() : times.doubtAbout(upload, gradingGroup);
        doubt.ifPresent(shared::add);
        if ((unordered || doubt.isPresent())
                && gradingGroup.members().stream()
                        .anyMatch(person -> excusalOf(person).isEmpty())) {
            (unordered ? gradingGroup.uploads() : List.of(upload)).forEach(this::wantTime);
        }
        patch.filter(StudentAppeals.PatchedCopy::lapsed)
                .ifPresent(copy -> shared.add(new GradeFlag(
                        GradeFlag.Kind.LAPSED,
                        copy.row().place() + " patches other sources, so the new work is graded")));
        List<StudentWithTerms> members = new ArrayList<>();
        for (ClassMember person : gradingGroup.members()) {
            Lateness lateness = times.latenessOf(person, upload, gradingGroup);
            StudentPolicyTerms terms = appeals.termsOf(person, lateness, patch);
            List<GradeFlag> flags = new ArrayList<>(shared);
            flags.addAll(times.flagsOf(person, upload, gradingGroup));
            // Which sources an adjustment is about is open until the group's upload is known.
            if (!terms.adjustments().isEmpty() && !unordered) {
                flags.addAll(appeals.doubtsAbout(person, received.hashOf(upload)));
            }
            if (!person.isEnrolled() && !policy.roster().isEmpty()) {
                flags.add(new GradeFlag(GradeFlag.Kind.NOT_ON_ROSTER, "graded all the same"));
            }
            members.add(member(person, gradingGroup, terms, lateness, flags));
        }
        return new UploadToGrade(
                upload,
                members,
                patch.filter(copy -> !copy.lapsed())
                        .map(StudentAppeals.PatchedCopy::sources)
                        .orElse(null),
                !policy.settings().individualGrades() && people.mayBeNamedForGroup(upload));
    }

    private void wantTime(SubmissionRef upload) {
        String names = people.ownersOf(upload).stream()
                .map(owner -> owner.student().name())
                .collect(Collectors.joining("; "));
        wantedTimes.add(new GradingPlan.WantedTime(
                people.cellFor(upload), PolicyRowHistory.nameOf(received.hashOf(upload)), names));
    }

    private Optional<String> excusalOf(ClassMember person) {
        boolean inCanvas =
                received.lmsCells().apply(person.student()).equalsIgnoreCase(LmsUploadOptions.CANVAS_EXCUSED);
        return appeals.excusalOf(person).or(() -> inCanvas ? Optional.of("in Canvas's gradebook") : Optional.empty());
    }

    private StudentWithTerms member(
            ClassMember person,
            GradingGroup gradingGroup,
            StudentPolicyTerms terms,
            Lateness lateness,
            List<GradeFlag> flags) {
        Optional<String> excusal = excusalOf(person);
        excusal.ifPresent(why -> flags.add(new GradeFlag(GradeFlag.Kind.EXCUSED, why)));
        return new StudentWithTerms(
                person.student(),
                gradingGroup.name(),
                terms,
                lateness,
                excusal.isPresent(),
                received.lmsCells().apply(person.student()),
                flags);
    }
}
