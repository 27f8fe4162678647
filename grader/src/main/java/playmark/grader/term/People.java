package playmark.grader.term;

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
import playmark.grader.gradebook.Listed;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.intake.ExportedNames;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Student;
import playmark.grader.policy.Place;
import playmark.grader.policy.Policy;
import playmark.grader.policy.Policy.Enrolled;
import playmark.grader.policy.Policy.Membership;
import playmark.grader.table.Table;

/** Everybody in the roster or the export, each once, and whose each submission is. */
final class People {
    /** What Moodle calls everybody under blind marking. */
    private static final Pattern BLIND_NAME =
            Pattern.compile("(?i)Participante?|Partecipante|Teilnehmer.?in|Deelnemer");

    private final Lms lms;
    private final boolean blind;
    private final Policy policy;
    private final List<Person> all = new ArrayList<>();
    private final Directory<Person> roster = new Directory<>();
    private final Directory<Person> everyone = new Directory<>();
    private final Names names = new Names();
    private final Set<String> groupNames = new HashSet<>();
    private final Map<Student, Person> unenrolled = new HashMap<>();
    private final Map<String, List<Person>> owners = new HashMap<>();
    private final Map<String, String> teamNames = new HashMap<>();

    People(Lms lms, List<Handin> handins, Policy policy, @Nullable Worksheet given) {
        this.lms = lms;
        this.policy = policy;
        policy.groups().forEach(row -> groupNames.add(row.group()));
        Worksheet worksheet = lms == Lms.MOODLE ? given : null;
        List<Student> exported =
                handins.stream().flatMap(handin -> handin.students().stream()).toList();
        blind = exported.stream()
                .allMatch(student -> BLIND_NAME.matcher(student.name()).matches());
        List<Listed> listed = worksheet == null ? List.of() : worksheet.listed();
        enrol(Stream.concat(exported.stream(), listed.stream().map(Listed::student))
                .toList());
        Map<String, Listed> listedById = new HashMap<>();
        for (Listed participant : listed) {
            listedById.put(participant.student().lmsId(), participant);
            roster.find(participant.student()).ifPresent(person -> learn(person, participant.student()));
        }
        Map<Student, List<Listed>> teams = worksheet == null ? Map.of() : worksheet.teamsAmong(exported);
        Map<Handin, List<Membership>> namedForGroups = new LinkedHashMap<>();
        for (Handin handin : handins) {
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

    private void enrol(List<Student> known) {
        boolean sameIds = lms != Lms.MOODLE || rosterHasIdsOf(known);
        for (Enrolled row : policy.roster()) {
            var person = new Person(
                    new Student(row.name(), sameIds ? row.id() : "", row.studentNumber(), row.email()), true);
            all.add(person);
            roster.add(person.student(), person);
            names.add(row.name(), person);
            everyone.add(new Student(row.name(), row.id(), row.studentNumber(), row.email()), person);
        }
    }

    /** Moodle numbers participants anew for each assignment, and an id from another list may be somebody else's. */
    private boolean rosterHasIdsOf(List<Student> known) {
        Map<String, List<Enrolled>> byName =
                policy.roster().stream().collect(Collectors.groupingBy(row -> Table.key(row.name())));
        int balance = 0;
        for (Student student : known) {
            List<Enrolled> namesakes = byName.getOrDefault(Table.key(student.name()), List.of());
            if (!namesakes.isEmpty()) {
                balance += namesakes.stream().anyMatch(row -> row.id().equals(student.lmsId())) ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    /** The rows of the group whose name a submission bears in place of a student's. Canvas always names a member. */
    private List<Membership> groupThatNames(Handin handin) {
        if (lms == Lms.CANVAS || handin.students().size() != 1) {
            return List.of();
        }
        String name = Table.key(handin.students().get(0).name());
        Optional<String> group = Table.meant(handin.students().get(0).name(), groupNames);
        List<Membership> rows = policy.groups().stream()
                .filter(row -> group.equals(Optional.of(row.group())))
                .toList();
        boolean isStudent =
                rows.stream().anyMatch(row -> Table.key(row.student()).equals(name))
                        || !roster.called(name).isEmpty();
        return isStudent ? List.of() : rows;
    }

    private List<Person> ownersIn(Handin handin, Map<Student, List<Listed>> teams, Map<String, Listed> listedById) {
        List<Person> found = new ArrayList<>();
        for (Student student : handin.students().isEmpty() ? List.of(new Student("", "", "", "")) : handin.students()) {
            List<Listed> team = teams.get(student);
            Listed own = listedById.get(student.lmsId());
            if (team != null) {
                teamNames.put(handin.id(), student.name());
                team.forEach(member -> found.add(meet(member.student(), member)));
            } else if (own == null
                    || !ExportedNames.holds(student.name(), own.student().name())) {
                found.add(meet(student, null));
            } else {
                Student more = own.student();
                found.add(meet(new Student(student.name(), student.lmsId(), more.studentNumber(), more.email()), own));
            }
        }
        return found;
    }

    private Person meet(Student student, @Nullable Listed listed) {
        // Two folders of one name need not be one person's.
        boolean identified = !(student.lmsId() + student.studentNumber() + student.email()).isEmpty();
        Person person = roster.find(student)
                // A Moodle team's id may be some participant's too.
                .filter(found -> lms != Lms.MOODLE
                        || listed != null
                        || blind
                        || ExportedNames.holds(student.name(), found.student().name()))
                .or(() -> identified ? Optional.ofNullable(unenrolled.get(student)) : enrolledAs(student.name()))
                .orElseGet(() -> {
                    var stranger = new Person(student, false);
                    all.add(stranger);
                    unenrolled.put(student, stranger);
                    return stranger;
                });
        learn(person, student);
        person.setListed(listed);
        return person;
    }

    /** The one person on the roster who has this name in the other order. */
    private Optional<Person> enrolledAs(String name) {
        List<Person> found =
                names.inOtherOrder(name).stream().filter(Person::isEnrolled).toList();
        return found.size() == 1 && roster.called(name).isEmpty() ? Optional.of(found.get(0)) : Optional.empty();
    }

    /** Canvas squeezes names into file names, while Moodle finds students by theirs. */
    private void learn(Person person, Student student) {
        person.learn(student, lms == Lms.MOODLE);
        everyone.add(student, person);
        if (lms != Lms.CANVAS) {
            names.add(student.name(), person);
        } else if (!person.isEnrolled()) {
            names.addSqueezed(student.name(), person);
        }
    }

    private void own(Handin handin, List<Person> people) {
        List<Person> distinct = people.stream().distinct().toList();
        owners.put(handin.id().toLowerCase(Locale.ROOT), distinct);
        distinct.forEach(person -> person.uploads().add(handin));
    }

    /** The roster in its order, and then those who are only in the export. */
    List<Person> all() {
        return all;
    }

    List<Person> ownersOf(Handin handin) {
        return withSubmission(handin.id());
    }

    /** Whether a Canvas upload bears another name than its owner's, as that of a group with one grade does. */
    boolean mayBeNamedForGroup(Handin upload) {
        return lms == Lms.CANVAS
                && ownersOf(upload).stream()
                        .anyMatch(owner -> owner.isEnrolled()
                                && !ExportedNames.spells(
                                        upload.students().get(0).name(),
                                        owner.student().name()));
    }

    /** A text for a policy's cell that stands for an upload's owner, and for nobody else. */
    String cellFor(Handin upload) {
        List<Person> owning = ownersOf(upload);
        Student first = owning.get(0).student();
        return Stream.of(upload.id(), first.email(), first.studentNumber(), first.lmsId(), first.name())
                .filter(cell -> !cell.isEmpty()
                        && owning.containsAll(everyone.called(cell))
                        && owning.containsAll(withSubmission(cell)))
                .findFirst()
                .orElse(upload.id());
    }

    /** The name under which a Moodle team handed in, if one did. */
    Optional<String> teamNameOf(Handin handin) {
        return Optional.ofNullable(teamNames.get(handin.id()));
    }

    /** The one student whom a policy's cell names. */
    Person one(String cell, Place place) {
        List<Person> found = some(cell, place);
        if (found.size() > 1) {
            throw ambiguous(cell, place, found);
        }
        return found.get(0);
    }

    /** The same, except that a group's submission id stands for all its owners. */
    List<Person> some(String cell, Place place) {
        List<Person> called = Stream.concat(everyone.called(cell).stream(), names.inOtherOrder(cell).stream())
                .distinct()
                .toList();
        List<Person> owning = withSubmission(cell);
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

    private List<Person> withSubmission(String id) {
        return owners.getOrDefault(id.toLowerCase(Locale.ROOT), List.of());
    }

    private String unknown(String cell) {
        return "unknown student '" + cell + "'"
                + Names.suggestion(cell, all)
                        .map(near -> "; did you mean '" + near + "'?")
                        .orElse(".")
                + (policy.roster().isEmpty() ? " Without roster.csv, only those in the export are known." : "");
    }

    private static RuntimeException ambiguous(String cell, Place place, List<Person> found) {
        return place.problem("'" + cell + "' could be "
                + found.stream().map(Person::label).collect(Collectors.joining(" or "))
                + "; write an id or an e-mail address that only one has");
    }
}
