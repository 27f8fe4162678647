package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.export.SubmissionVersion;
import playmark.grader.course.finalgrade.FinalGrade.Lateness;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.course.gradebook.LmsUploadOptions;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.RecordedCommit;

/** Ties each row of a policy to the students and uploads that it is about. */
final class GradingPlanBuilder {
    private final ReceivedClassWork received;
    private final CoursePolicy policy;
    private final ClassMembers people;
    private final List<GradingGroup> gradingGroups;
    private final SubmissionTimes times;
    private final StudentAppeals appeals;
    private final MissingWorkRule missingWork;
    private final SlipDayLedger slipDays;
    private final TypedMarks typedMarks;
    private final Map<ClassMember, List<RecordedCommit>> commits = new HashMap<>();
    private final List<CloneToGrade> clones = new ArrayList<>();
    private final List<GradingPlan.WantedTime> wantedTimes = new ArrayList<>();

    GradingPlanBuilder(
            ReceivedClassWork received,
            CoursePolicy policy,
            List<ScoredCheck> checks,
            List<ManualItem> manual,
            @Nullable Instant deadline,
            PolicyRowHistory rowHistory) {
        this.received = received;
        this.policy = policy;
        people = new ClassMembers(received.lms(), received.handins(), policy, received.worksheet());
        gradingGroups = GradingGroup.among(people, policy.groups());
        times = new SubmissionTimes(policy, people, deadline, received, rowHistory);
        appeals = new StudentAppeals(policy, people, gradingGroups, checks, rowHistory);
        missingWork = new MissingWorkRule(policy, received, people, gradingGroups);
        slipDays = new SlipDayLedger(policy, people);
        typedMarks = new TypedMarks(policy.marks(), manual, people, rowHistory);
        for (RecordedCommit row : policy.commits()) {
            if (received.lms() != LmsKind.GIT) {
                throw row.place().problem("the submissions are not a folder of clones, so they have no commits");
            }
            commits.computeIfAbsent(people.some(row.student(), row.place()).get(0), any -> new ArrayList<>())
                    .add(row);
        }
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
        return new GradingPlan(policy, teams, missing, wantedTimes, slipDays.rows(), clones);
    }

    private StudentWithTerms withoutWork(ClassMember person, GradingGroup gradingGroup) {
        typedMarks.requireNoPoints(person);
        Lateness lateness = Lateness.NONE;
        StudentPolicyTerms terms = appeals.termsOf(person, lateness, slipDays.of(person), Optional.empty());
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
        SubmissionVersion version = upload.version();
        if (version.number() < version.count()) {
            shared.add(new GradeFlag(
                    GradeFlag.Kind.EARLIER_VERSION,
                    version.words() + " was graded, and " + (version.count() - version.number()) + " came after it"));
        }
        List<StudentWithTerms> members = new ArrayList<>();
        for (ClassMember person : gradingGroup.members()) {
            Lateness lateness = times.latenessOf(person, upload, gradingGroup);
            StudentPolicyTerms terms = appeals.termsOf(person, lateness, slipDays.of(person), patch);
            List<GradeFlag> flags = new ArrayList<>(shared);
            flags.addAll(times.flagsOf(person, upload, gradingGroup));
            if (!version.commit().isEmpty() && !terms.allows(terms.daysLate())) {
                flags.add(new GradeFlag(
                        GradeFlag.Kind.NO_COMMIT_IN_TIME,
                        "the late rule does not provide for " + Phrases.count(terms.daysLate(), "day")
                                + ". Give an extension, or name a commit in commits.csv"));
            }
            // Which sources an adjustment is about is open until the group's upload is known.
            if (!terms.adjustments().isEmpty() && !unordered) {
                flags.addAll(appeals.doubtsAbout(person, received.hashOf(upload)));
            }
            if (!person.isEnrolled() && !policy.roster().isEmpty()) {
                flags.add(new GradeFlag(GradeFlag.Kind.NOT_ON_ROSTER, "graded all the same"));
            }
            members.add(member(person, gradingGroup, terms, lateness, flags));
        }
        gradingGroup.uploads().stream()
                .filter(each -> !each.version().commit().isEmpty())
                .forEach(each -> clones.add(cloneOf(each, gradingGroup, members)));
        return new UploadToGrade(
                upload,
                members,
                patch.filter(copy -> !copy.lapsed())
                        .map(StudentAppeals.PatchedCopy::sources)
                        .orElse(null),
                !policy.settings().individualGrades() && people.mayBeNamedForGroup(upload),
                typedMarks.of(gradingGroup, upload, received));
    }

    private CloneToGrade cloneOf(SubmissionRef upload, GradingGroup gradingGroup, List<StudentWithTerms> members) {
        // A partner's row can only mean the group's repository if there is just one.
        List<ClassMember> owners =
                gradingGroup.uploads().size() == 1 ? gradingGroup.members() : people.ownersOf(upload);
        return new CloneToGrade(
                upload,
                members,
                owners.stream()
                        .flatMap(owner -> commits.getOrDefault(owner, List.of()).stream())
                        .toList(),
                times.lastWrittenFor(owners));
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
        slipDays.spend(person, excusal.isPresent() ? 0 : terms.daysLate());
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
