package playmark.grader.course.enrolment;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.FinalGrade.Lateness;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.course.gradebook.WorksheetParticipant;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.Extension;
import playmark.grader.course.policy.CoursePolicy.Timestamp;

/** Each student's deadline and each upload's time, from the policy, the export and Moodle's worksheet. */
final class SubmissionTimes {
    private final CoursePolicy policy;
    private final ClassMembers people;
    private final DateTimeReader dates;
    private final ReceivedClassWork received;
    private final PolicyRowHistory rowHistory;
    private final @Nullable Instant deadline;
    private final Map<ClassMember, Timestamp> stamps = new HashMap<>();
    private final Map<ClassMember, Instant> extended = new HashMap<>();

    SubmissionTimes(
            CoursePolicy policy,
            ClassMembers people,
            @Nullable Instant deadline,
            ReceivedClassWork received,
            PolicyRowHistory rowHistory) {
        if (deadline == null && policy.settings().needsTimes()) {
            throw policy.settings()
                    .latePlace()
                    .orElseThrow()
                    .problem("a late rule needs a deadline; set one here or in assignment.yaml");
        }
        this.received = received;
        this.rowHistory = rowHistory;
        this.policy = policy;
        this.people = people;
        dates = new DateTimeReader(policy.settings().zone());
        this.deadline = deadline;
        for (Timestamp row : policy.timestamps()) {
            for (ClassMember person : people.some(row.student(), row.place())) {
                Timestamp earlier = stamps.putIfAbsent(person, row);
                if (earlier != null && !earlier.submitted().equals(row.submitted())) {
                    throw row.place()
                            .problem(person.label() + " has another time on line "
                                    + earlier.place().line());
                }
            }
        }
        Map<ClassMember, Extension> seen = new HashMap<>();
        for (Extension row : policy.extensions()) {
            ClassMember person = people.one(row.student(), row.place());
            if (deadline == null) {
                throw row.place().problem("there is no deadline to extend; set one in policy.yaml");
            }
            Instant own = policy.extended(row, deadline);
            if (own.isBefore(deadline)) {
                throw row.place().problem("this extension ends before the deadline, which is " + deadline);
            }
            Extension earlier = seen.putIfAbsent(person, row);
            if (earlier != null && !own.equals(extended.get(person))) {
                throw row.place()
                        .problem(person.label() + " has another extension on line "
                                + earlier.place().line());
            }
            extended.put(person, own);
        }
    }

    /** By the timestamps file, or else the export, or else Moodle's worksheet. A time given for other sources has lapsed. */
    Optional<Instant> timeOf(SubmissionRef upload, GradingGroup gradingGroup) {
        return stampOf(upload, gradingGroup)
                .map(Timestamp::submitted)
                .or(() -> Optional.ofNullable(upload.submitted()))
                .or(() -> people.ownersOf(upload).stream()
                        .flatMap(person -> worksheetTime(person, upload).stream())
                        .max(Comparator.naturalOrder()));
    }

    private Optional<Timestamp> stampOf(SubmissionRef upload, GradingGroup gradingGroup) {
        // A partner's row can only mean the group's upload if there is just one.
        List<ClassMember> partners = gradingGroup.uploads().size() == 1 ? gradingGroup.members() : List.of();
        return latestStamp(people.ownersOf(upload), upload).or(() -> latestStamp(partners, upload));
    }

    private Optional<Timestamp> latestStamp(List<ClassMember> some, SubmissionRef upload) {
        return some.stream()
                .flatMap(person -> Stream.ofNullable(stamps.get(person)).filter(row -> isAbout(row, person, upload)))
                .max(Comparator.comparing(Timestamp::submitted));
    }

    private boolean isAbout(Timestamp row, ClassMember person, SubmissionRef upload) {
        return rowHistory.isAbout(
                PolicyRowHistory.Kind.TIMESTAMP,
                person,
                row.forSubmission(),
                received.hashOf(upload),
                row.student(),
                row.submitted());
    }

    /** An old worksheet beside a new export has the time of work that has been replaced. */
    private Optional<Instant> worksheetTime(ClassMember person, SubmissionRef upload) {
        return person.listed()
                .flatMap(row -> dates.ifReadable(row.submitted()))
                .filter(time -> rowHistory.isAbout(
                        PolicyRowHistory.Kind.TIMESTAMP,
                        person,
                        "",
                        received.hashOf(upload),
                        "worksheet",
                        person.student().lmsId(),
                        time));
    }

    /** The deadline that Moodle gave this student, which lasts to the end of its minute. */
    private Optional<Instant> moodleDeadline(ClassMember person) {
        return person.listed()
                .flatMap(row -> dates.deadlineIfReadable(row.ownDeadline()))
                .or(() -> Optional.ofNullable(stamps.get(person)).flatMap(Timestamp::ownDeadline));
    }

    Lateness latenessOf(ClassMember person, SubmissionRef upload, GradingGroup gradingGroup) {
        Optional<Instant> time = timeOf(upload, gradingGroup);
        if (deadline == null) {
            return new Lateness(null, upload.late(), null, time.orElse(null));
        }
        Instant due = extended.getOrDefault(person, deadline);
        due = moodleDeadline(person).filter(due::isBefore).orElse(due);
        var deadlines = new FinalGrade.Deadlines(policy.inZone(deadline), policy.inZone(due));
        if (time.isEmpty()) {
            return new Lateness(null, upload.late(), deadlines, null);
        }
        long days = policy.settings().late().daysLate(deadlines.own(), time.get());
        return new Lateness(days, days > 0, deadlines, time.get());
    }

    /** The latest time in timestamps.csv for any of these, whichever sources it is about. */
    Optional<Instant> lastWrittenFor(List<ClassMember> some) {
        return some.stream()
                .flatMap(person -> Stream.ofNullable(stamps.get(person)))
                .map(Timestamp::submitted)
                .max(Comparator.naturalOrder());
    }

    /** The holds that a time for this upload would settle. */
    Optional<GradeFlag> doubtAbout(SubmissionRef upload, GradingGroup gradingGroup) {
        Optional<Timestamp> stamp = stampOf(upload, gradingGroup);
        if (stamp.isEmpty()
                && people.ownersOf(upload).stream()
                        .anyMatch(owner -> owner.listed()
                                .filter(WorksheetParticipant::draft)
                                .isPresent())) {
            return Optional.of(new GradeFlag(
                    GradeFlag.Kind.DRAFT,
                    "Moodle says that it was not submitted. To count it, give its time in timestamps.csv"));
        }
        // Even with no late rule, only a commit that is in time may be graded.
        if (deadline == null
                || !(policy.settings().needsTimes()
                        || !upload.version().commit().isEmpty())) {
            return Optional.empty();
        }
        // Only Canvas marks late work, so only there does the lack of a mark say anything.
        if (timeOf(upload, gradingGroup).isEmpty() && (upload.late() || received.lms() != LmsKind.CANVAS)) {
            return Optional.of(new GradeFlag(
                    GradeFlag.Kind.UNKNOWN_LATENESS,
                    (upload.late() ? "marked LATE, with no time" : "no time is known for this version")
                            + ". Give it in timestamps.csv"
                            + (policy.settings().zone().isEmpty()
                                            && (received.lms() == LmsKind.BLACKBOARD
                                                    || received.lms() == LmsKind.BRIGHTSPACE)
                                    ? ", or set timeZone in policy.yaml"
                                    : "")));
        }
        return stamp.filter(row -> upload.late()
                        && row.forSubmission().isEmpty()
                        && !row.submitted().isAfter(deadline))
                .map(row -> new GradeFlag(
                        GradeFlag.Kind.UNKNOWN_LATENESS,
                        "marked LATE, but on time by " + row.place() + ". Correct the row, or confirm it with "
                                + PolicyRowHistory.nameOf(received.hashOf(upload)) + " in a column for_submission"));
    }

    /** What is to be said of one student's own rows and deadline. */
    List<GradeFlag> flagsOf(ClassMember person, SubmissionRef upload, GradingGroup gradingGroup) {
        List<GradeFlag> flags = new ArrayList<>();
        Timestamp row = stamps.get(person);
        if (row != null
                && (gradingGroup.uploads().size() == 1 || person.uploads().contains(upload))
                && !isAbout(row, person, upload)) {
            flags.add(new GradeFlag(
                    GradeFlag.Kind.LAPSED, row.place() + " is the time of other sources, so it is not used"));
        }
        if (policy.settings().needsTimes()
                && person.listed()
                        .filter(listed -> !listed.ownDeadline().isEmpty())
                        .isPresent()
                && moodleDeadline(person).isEmpty()
                && !extended.containsKey(person)
                && latenessOf(person, upload, gradingGroup).late()) {
            flags.add(new GradeFlag(
                    GradeFlag.Kind.UNKNOWN_LATENESS,
                    "the worksheet gives a deadline of their own, which cannot be read. Copy it to extensions.csv"));
        }
        return flags;
    }
}
