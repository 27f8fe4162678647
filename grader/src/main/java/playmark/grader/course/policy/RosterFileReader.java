package playmark.grader.course.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.policy.CoursePolicy.Enrolled;

/** Reads roster.csv, which may be the gradebook of Canvas, Blackboard or Brightspace, or Moodle's grading worksheet. */
final class RosterFileReader {
    private static final String[] NAME = Stream.of(
                    List.of("name"), MoodleWords.FULL_NAME, List.of("student name", "student"))
            .flatMap(List::stream)
            .toArray(String[]::new);
    private static final String[] ID = {
        "lms id", "canvas user id", "canvas id", "identifier", "id", "user id", "Identifiant", "Identificador"
    };
    private static final String[] EMAIL = {
        "email",
        "email address",
        "student email",
        "mail",
        "E-Mail-Adresse",
        "Adresse de courriel",
        "Dirección de correo",
        "Endereço de email"
    };
    private static final String[] NUMBER = {
        "student number", "student no", "sis user id", "id number", "student id", "org defined id"
    };
    static final String[] ACCOUNT = {
        "account", "github username", "github", "git username", "gitlab username", "username", "account name"
    };

    record Roster(List<Enrolled> people, List<LmsColumn> columns) {
        static final Roster NONE = new Roster(List.of(), List.of());
    }

    private final PolicyTable sheet;
    private final OptionalInt name;
    private final OptionalInt given;
    private final OptionalInt family;
    private final OptionalInt id;
    private final OptionalInt email;
    private final OptionalInt login;
    private final OptionalInt number;
    private final OptionalInt section;
    private final OptionalInt account;
    private final boolean fromCanvas;

    private RosterFileReader(PolicyTable sheet) {
        this.sheet = sheet;
        name = sheet.find(NAME);
        given = sheet.find("first name", "given name");
        family = sheet.find("last name", "surname", "family name");
        id = sheet.find(ID);
        email = sheet.find(EMAIL);
        login = sheet.find("sis login id", "login id");
        number = sheet.find(NUMBER);
        section = sheet.find("section", "sections", "lab section");
        account = sheet.find(ACCOUNT);
        fromCanvas = sheet.find("section", "sis login id").isPresent();
    }

    static Roster read(Path file, Consumer<String> warn) {
        String[] names =
                Stream.of(NAME, ID, EMAIL, NUMBER, ACCOUNT).flatMap(Stream::of).toArray(String[]::new);
        var roster = new RosterFileReader(PolicyTable.read(file, "name,id,email", names));
        roster.checkColumns(warn);
        List<CsvRow> preamble = roster.canvasPreamble();
        List<Enrolled> people = roster.sheet.rows().stream()
                .skip(preamble.size())
                .filter(line -> !roster.isCanvasExtra(line))
                .map(roster::person)
                .toList();
        for (Function<Enrolled, String> key : List.<Function<Enrolled, String>>of(
                Enrolled::id, Enrolled::email, Enrolled::studentNumber, Enrolled::account)) {
            people = oncePer(people, key);
        }
        if (people.isEmpty()) {
            warn.accept(PolicyTable.placeOf(roster.sheet.table().header())
                    + ": the roster lists nobody, so nobody will be reported as missing");
        }
        return new Roster(people, roster.lmsColumns(preamble, people));
    }

    /** The rows above a Canvas gradebook's first student. They are known by their place, since Canvas translates them. */
    private List<CsvRow> canvasPreamble() {
        if (!fromCanvas
                || sheet.table().header().cells().stream()
                        .allMatch(
                                heading -> LmsColumn.of(LmsKind.CANVAS, heading).isEmpty())) {
            return List.of();
        }
        return sheet.rows().stream()
                .takeWhile(
                        line -> Stream.of(id, number, email, login, section).allMatch(column -> isBlank(line, column)))
                .toList();
    }

    private List<LmsColumn> lmsColumns(List<CsvRow> preamble, List<Enrolled> people) {
        Map<Integer, CsvRow> byLine = sheet.rows().stream().collect(Collectors.toMap(CsvRow::number, line -> line));
        List<LmsColumn> columns = new ArrayList<>();
        for (int i = 0; i < sheet.table().width(); i++) {
            int at = i;
            Stream.of(LmsKind.values())
                    .filter(lms -> lms != LmsKind.CANVAS || fromCanvas)
                    .flatMap(lms -> LmsColumn.of(lms, sheet.table().header().cell(at)).stream())
                    .forEach(column -> {
                        Map<String, String> cells = new HashMap<>();
                        // Blackboard writes a status where work waits for its grade.
                        people.forEach(person -> cells.put(
                                column.keyOf(person.student()),
                                Objects.requireNonNull(byLine.get(person.place().line()))
                                        .cell(at)
                                        .replaceFirst("(?is)^(needs (grading|marking)|in progress).*", "")));
                        cells.remove("");
                        OptionalDouble points = column.pointsPossible().isPresent()
                                ? column.pointsPossible()
                                : LmsColumn.pointsAmong(preamble.stream().map(line -> line.cell(at)));
                        columns.add(new LmsColumn(column.lms(), column.heading(), column.title(), points, cells));
                    });
        }
        return columns;
    }

    private void checkColumns(Consumer<String> warn) {
        CsvRow header = sheet.table().header();
        if (id.isEmpty() && email.isEmpty() && number.isEmpty() && account.isEmpty()) {
            throw header.problem("the header has no column 'id'");
        }
        List<String> missing = new ArrayList<>();
        if (name.isEmpty() && given.isEmpty() && family.isEmpty()) {
            missing.add("name");
        }
        if (id.isEmpty() && account.isEmpty()) {
            missing.add("id");
        }
        if (email.isEmpty() && login.isEmpty()) {
            missing.add("email");
        }
        missing.forEach(
                column -> warn.accept(PolicyTable.placeOf(header) + ": the roster has no column '" + column + "'"));
    }

    /** Under Canvas's header come a row of posting policies and one of maximums, and its test student comes last. */
    private boolean isCanvasExtra(CsvRow line) {
        String key = CsvTable.key(nameIn(line));
        boolean noId = PolicyTable.cell(line, id).isEmpty();
        boolean noNumber = PolicyTable.cell(line, number).isEmpty();
        boolean noAddress = emailIn(line).isEmpty();
        boolean isTest = key.equals("studenttest") || key.equals("teststudent");
        return noNumber
                && noAddress
                && ((noId && key.equals("pointspossible")) || (fromCanvas && (isTest || (noId && key.isEmpty()))));
    }

    private Enrolled person(CsvRow line) {
        var person = new Enrolled(
                PolicyTable.placeOf(line),
                nameIn(line),
                identifier(line, id),
                emailIn(line),
                identifier(line, number),
                identifier(line, account).replaceFirst("^@", ""),
                PolicyTable.cell(line, section));
        if (person.student().identifiers().isEmpty()) {
            throw line.problem("this row has no id, e-mail address or student number");
        }
        if (!person.email().isEmpty() && !person.email().contains("@")) {
            throw line.problem("'" + person.email() + "' is not an e-mail address; if a name holds a comma, put it in"
                    + " double quotes");
        }
        return person;
    }

    /** Brightspace puts a # before each. */
    private static String identifier(CsvRow line, OptionalInt column) {
        return PolicyTable.identifier(line, PolicyTable.cell(line, column)).replaceFirst("^#", "");
    }

    private String nameIn(CsvRow line) {
        boolean inParts = name.isEmpty() || (given.isPresent() && family.isPresent() && isBlank(line, name));
        return inParts
                ? (PolicyTable.cell(line, given) + " " + PolicyTable.cell(line, family)).strip()
                : PolicyTable.cell(line, name);
    }

    private static boolean isBlank(CsvRow line, OptionalInt column) {
        return PolicyTable.cell(line, column).isEmpty();
    }

    /** Canvas exports no address, but many schools log in with one. */
    private String emailIn(CsvRow line) {
        boolean useLogin = isBlank(line, email) && PolicyTable.cell(line, login).contains("@");
        return PolicyTable.cell(line, useLogin ? login : email);
    }

    private static List<Enrolled> oncePer(List<Enrolled> people, Function<Enrolled, String> key) {
        List<Enrolled> kept = PolicyTable.oncePerStudent(
                people.stream().filter(person -> !key.apply(person).isEmpty()).toList(),
                Enrolled::place,
                key,
                person -> Stream.of(
                                person.name(), person.id(), person.email(), person.studentNumber(), person.account())
                        .map(PolicyTable::folded)
                        .toList(),
                "is listed with other details");
        return Stream.concat(
                        kept.stream(),
                        people.stream().filter(person -> key.apply(person).isEmpty()))
                .sorted(Comparator.comparingInt(person -> person.place().line()))
                .toList();
    }
}
