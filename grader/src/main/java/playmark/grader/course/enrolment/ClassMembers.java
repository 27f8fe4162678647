package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.FileLine;
import playmark.grader.course.export.ExportedNameMatcher;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.gradebook.MoodleWorksheet;
import playmark.grader.course.gradebook.WorksheetParticipant;
import playmark.grader.course.policy.CoursePolicy;
import playmark.grader.course.policy.CoursePolicy.Enrolled;
import playmark.grader.course.policy.CoursePolicy.Membership;
import playmark.grader.course.policy.MoodleWords;

/** Everybody in the roster or the export, each once, and whose each submission is. */
final class ClassMembers {
    /** What Moodle calls everybody under blind marking. */
    private static final Pattern BLIND_NAME = Pattern.compile(MoodleWords.PARTICIPANT);

    private final LmsKind lms;
    private final boolean blind;
    private final CoursePolicy policy;
    private final List<ClassMember> all = new ArrayList<>();
    private final StudentIndex<ClassMember> roster = new StudentIndex<>();
    private final StudentIndex<ClassMember> everyone = new StudentIndex<>();
    private final ReversedNameIndex names = new ReversedNameIndex();
    /** The names that several of Blackboard's or Brightspace's submissions bear, and which so tell nobody apart. */
    private final Set<String> sharedNames = new HashSet<>();

    private final Set<String> groupNames = new HashSet<>();
    private final Map<StudentIdentity, ClassMember> unenrolled = new HashMap<>();
    private final Map<String, List<ClassMember>> owners = new HashMap<>();
    private final Map<String, String> teamNames = new HashMap<>();

    ClassMembers(LmsKind lms, List<SubmissionRef> handins, CoursePolicy policy, @Nullable MoodleWorksheet given) {
        this.lms = lms;
        this.policy = policy;
        policy.groups().forEach(row -> groupNames.add(row.group()));
        MoodleWorksheet worksheet = lms == LmsKind.MOODLE ? given : null;
        List<StudentIdentity> exported =
                handins.stream().flatMap(handin -> handin.students().stream()).toList();
        Set<String> seen = new HashSet<>();
        exported.stream()
                .map(student -> CsvTable.key(student.name()))
                .filter(name -> goesByName() && !seen.add(name))
                .forEach(sharedNames::add);
        blind = exported.stream()
                .allMatch(student -> BLIND_NAME.matcher(student.name()).matches());
        List<WorksheetParticipant> listed = worksheet == null ? List.of() : worksheet.listed();
        enrol(Stream.concat(exported.stream(), listed.stream().map(WorksheetParticipant::student))
                .toList());
        Map<String, WorksheetParticipant> listedById = new HashMap<>();
        for (WorksheetParticipant participant : listed) {
            listedById.put(participant.student().lmsId(), participant);
            roster.find(participant.student()).ifPresent(person -> learn(person, participant.student()));
        }
        Map<StudentIdentity, List<WorksheetParticipant>> teams =
                worksheet == null ? Map.of() : worksheet.teamsAmong(exported);
        Map<SubmissionRef, List<Membership>> namedForGroups = new LinkedHashMap<>();
        for (SubmissionRef handin : handins) {
            List<Membership> group = groupThatNames(handin);
            if (group.isEmpty() || teams.containsKey(handin.students().get(0))) {
                own(handin, ownersIn(handin, teams, listedById));
            } else {
                namedForGroups.put(handin, group);
            }
        }
        namedForGroups.forEach((handin, group) -> own(
                handin,
                group.stream().map(row -> one(row.student(), row.place())).toList()));
        if (!policy.roster().isEmpty()
                && all.stream()
                        .noneMatch(person ->
                                person.isEnrolled() && !person.uploads().isEmpty())) {
            throw policy.roster()
                    .get(0)
                    .place()
                    .problem("nobody on this roster has a submission in the export."
                            + " Is it this class's roster, and is the export anonymous or named by team?");
        }
    }

    private void enrol(List<StudentIdentity> known) {
        boolean sameIds = lms != LmsKind.MOODLE || rosterHasIdsOf(known);
        Map<String, String> exportedNames = new HashMap<>();
        known.forEach(student -> exportedNames.put(student.lmsId(), student.name()));
        for (Enrolled row : policy.roster()) {
            // Only Brightspace's download has its own ids, so a roster's is one only if staff copied it from there.
            boolean sameId = lms == LmsKind.BRIGHTSPACE
                    ? ExportedNameMatcher.holds(exportedNames.getOrDefault(row.id(), ""), row.name())
                    : sameIds;
            var person = new ClassMember(row.student().withLmsId(sameId ? row.id() : ""), true);
            all.add(person);
            roster.add(person.student(), person);
            names.add(row.name(), person);
            everyone.add(row.student(), person);
        }
    }

    private boolean goesByName() {
        return lms == LmsKind.BLACKBOARD || lms == LmsKind.BRIGHTSPACE;
    }

    /** Moodle numbers participants anew for each assignment, and an id from another list may be somebody else's. */
    private boolean rosterHasIdsOf(List<StudentIdentity> known) {
        Map<String, List<Enrolled>> byName =
                policy.roster().stream().collect(Collectors.groupingBy(row -> CsvTable.key(row.name())));
        int balance = 0;
        for (StudentIdentity student : known) {
            List<Enrolled> namesakes = byName.getOrDefault(CsvTable.key(student.name()), List.of());
            if (!namesakes.isEmpty()) {
                balance += namesakes.stream().anyMatch(row -> row.id().equals(student.lmsId())) ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    /** The rows of the group whose name a submission bears in place of a student's. Canvas always names a member. */
    private List<Membership> groupThatNames(SubmissionRef handin) {
        if (lms == LmsKind.CANVAS || handin.students().size() != 1) {
            return List.of();
        }
        String name = CsvTable.key(handin.students().get(0).name());
        Optional<String> group = CsvTable.meant(handin.students().get(0).name(), groupNames);
        List<Membership> rows = policy.groups().stream()
                .filter(row -> group.equals(Optional.of(row.group())))
                .toList();
        boolean isStudent =
                rows.stream().anyMatch(row -> CsvTable.key(row.student()).equals(name))
                        || !roster.called(name).isEmpty();
        return isStudent ? List.of() : rows;
    }

    private List<ClassMember> ownersIn(
            SubmissionRef handin,
            Map<StudentIdentity, List<WorksheetParticipant>> teams,
            Map<String, WorksheetParticipant> listedById) {
        List<ClassMember> found = new ArrayList<>();
        for (StudentIdentity student :
                handin.students().isEmpty() ? List.of(new StudentIdentity("", "", "", "")) : handin.students()) {
            List<WorksheetParticipant> team = teams.get(student);
            WorksheetParticipant own = listedById.get(student.lmsId());
            if (team != null) {
                teamNames.put(handin.id(), student.name());
                team.forEach(member -> found.add(meet(member.student(), member)));
            } else if (own == null
                    || !ExportedNameMatcher.holds(student.name(), own.student().name())) {
                found.add(meet(student, null));
            } else {
                StudentIdentity more = own.student();
                found.add(meet(
                        new StudentIdentity(student.name(), student.lmsId(), more.studentNumber(), more.email()), own));
            }
        }
        return found;
    }

    private ClassMember meet(StudentIdentity student, @Nullable WorksheetParticipant listed) {
        // Two folders of one name need not be one person's.
        boolean identified = !student.identifiers().isEmpty();
        boolean namesake = sharedNames.contains(CsvTable.key(student.name()));
        ClassMember person = roster.find(namesake ? student.withName("") : student)
                // A Moodle team's id may be some participant's too.
                .filter(found -> lms != LmsKind.MOODLE
                        || listed != null
                        || blind
                        || ExportedNameMatcher.holds(
                                student.name(), found.student().name()))
                .or(() -> identified ? Optional.ofNullable(unenrolled.get(student)) : enrolledAs(student.name()))
                .or(() -> enrolledAs(student.name())
                        .filter(found -> goesByName()
                                && !namesake
                                && (student.account().isEmpty()
                                        || found.student().account().isEmpty())))
                .orElseGet(() -> {
                    var stranger = new ClassMember(student, false);
                    all.add(stranger);
                    unenrolled.put(student, stranger);
                    return stranger;
                });
        learn(person, student);
        person.setListed(listed);
        return person;
    }

    /** The one person on the roster who has this name in the other order. */
    private Optional<ClassMember> enrolledAs(String name) {
        List<ClassMember> found = names.inOtherOrder(name).stream()
                .filter(ClassMember::isEnrolled)
                .toList();
        return found.size() == 1 && roster.called(name).isEmpty() ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Canvas squeezes names into file names, while Moodle finds students by theirs. */
    private void learn(ClassMember person, StudentIdentity student) {
        person.learn(student, lms == LmsKind.MOODLE);
        everyone.add(student, person);
        if (lms != LmsKind.CANVAS) {
            names.add(student.name(), person);
        } else if (!person.isEnrolled()) {
            names.addSqueezed(student.name(), person);
        }
    }

    private void own(SubmissionRef handin, List<ClassMember> people) {
        List<ClassMember> distinct = people.stream().distinct().toList();
        owners.put(handin.id().toLowerCase(Locale.ROOT), distinct);
        distinct.forEach(person -> person.uploads().add(handin));
    }

    /** The roster in its order, and then those who are only in the export. */
    List<ClassMember> all() {
        return all;
    }

    List<ClassMember> ownersOf(SubmissionRef handin) {
        return withSubmission(handin.id());
    }

    /** Whether a Canvas upload bears another name than its owner's, as that of a group with one grade does. */
    boolean mayBeNamedForGroup(SubmissionRef upload) {
        return lms == LmsKind.CANVAS
                && ownersOf(upload).stream()
                        .anyMatch(owner -> owner.isEnrolled()
                                && !ExportedNameMatcher.spells(
                                        upload.students().get(0).name(),
                                        owner.student().name()));
    }

    /** A text for a policy's cell that stands for an upload's owner, and for nobody else. */
    String cellFor(SubmissionRef upload) {
        List<ClassMember> owning = ownersOf(upload);
        StudentIdentity first = owning.get(0).student();
        return Stream.of(upload.id(), first.email(), first.studentNumber(), first.lmsId(), first.name())
                .filter(cell -> !cell.isEmpty()
                        && owning.containsAll(everyone.called(cell))
                        && owning.containsAll(withSubmission(cell)))
                .findFirst()
                .orElse(upload.id());
    }

    /** A text for a later assignment's policy that stands for this person alone. Some LMSs' ids last only for one. */
    String lastingCellFor(ClassMember person) {
        StudentIdentity student = person.student();
        boolean lastingId = lms != LmsKind.MOODLE && lms != LmsKind.BRIGHTSPACE;
        return Stream.concat(
                        (lastingId ? student : student.withLmsId("")).identifiers().stream(),
                        Stream.of(student.name(), student.lmsId()))
                .filter(cell -> !cell.isEmpty() && everyone.called(cell).equals(List.of(person)))
                .findFirst()
                .orElse(student.name());
    }

    /** Whether a policy's cell names anybody. */
    boolean knows(String cell) {
        return !(everyone.called(cell).isEmpty()
                && names.inOtherOrder(cell).isEmpty()
                && withSubmission(cell).isEmpty());
    }

    /** The name under which a Moodle team handed in, if one did. */
    Optional<String> teamNameOf(SubmissionRef handin) {
        return Optional.ofNullable(teamNames.get(handin.id()));
    }

    /** The one student whom a policy's cell names. */
    ClassMember one(String cell, FileLine place) {
        List<ClassMember> found = some(cell, place);
        if (found.size() > 1) {
            throw ambiguous(cell, place, found);
        }
        return found.get(0);
    }

    /** The same, except that a group's submission id stands for all its owners. */
    List<ClassMember> some(String cell, FileLine place) {
        List<ClassMember> called = Stream.concat(everyone.called(cell).stream(), names.inOtherOrder(cell).stream())
                .distinct()
                .toList();
        List<ClassMember> owning = withSubmission(cell);
        if (called.isEmpty() && owning.isEmpty()) {
            throw place.problem(unknown(cell));
        }
        if (called.size() > 1 || (!owning.isEmpty() && !owning.containsAll(called))) {
            throw ambiguous(
                    cell,
                    place,
                    Stream.concat(called.stream(), owning.stream()).distinct().toList());
        }
        return called.isEmpty() ? owning : called;
    }

    private List<ClassMember> withSubmission(String id) {
        return owners.getOrDefault(id.toLowerCase(Locale.ROOT), List.of());
    }

    private String unknown(String cell) {
        return "unknown student '" + cell + "'"
                + ReversedNameIndex.suggestion(cell, all)
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse(".")
                + (policy.roster().isEmpty() ? " Without roster.csv, only those in the export are known." : "");
    }

    private static RuntimeException ambiguous(String cell, FileLine place, List<ClassMember> found) {
        return place.problem("'" + cell + "' could be "
                + found.stream().map(ClassMember::label).collect(Collectors.joining(" or "))
                + "; write an id or an e-mail address that only one has");
    }
}
