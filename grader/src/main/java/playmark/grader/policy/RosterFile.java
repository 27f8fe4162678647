package playmark.grader.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.policy.Policy.CanvasColumn;
import playmark.grader.policy.Policy.Enrolled;
import playmark.grader.table.Line;
import playmark.grader.table.Table;

/** Reads roster.csv, which may be Canvas's gradebook export or Moodle's grading worksheet. */
final class RosterFile {
    private static final String[] NAME = {
        "name",
        "full name",
        "student name",
        "student",
        "Vollständiger Name",
        "Nom complet",
        "Nombre completo",
        "Nome completo"
    };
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
    private static final String[] NUMBER = {"student number", "student no", "sis user id", "id number", "student id"};

    record Roster(List<Enrolled> people, List<CanvasColumn> columns) {
        static final Roster NONE = new Roster(List.of(), List.of());
    }

    private final Sheet sheet;
    private final OptionalInt name;
    private final OptionalInt given;
    private final OptionalInt family;
    private final OptionalInt id;
    private final OptionalInt email;
    private final OptionalInt login;
    private final OptionalInt number;
    private final OptionalInt section;
    private final boolean fromCanvas;

    private RosterFile(Sheet sheet) {
        this.sheet = sheet;
        name = sheet.find(NAME);
        given = sheet.find("first name", "given name");
        family = sheet.find("last name", "surname", "family name");
        id = sheet.find(ID);
        email = sheet.find(EMAIL);
        login = sheet.find("sis login id", "login id");
        number = sheet.find(NUMBER);
        section = sheet.find("section");
        fromCanvas = sheet.find("section", "sis login id").isPresent();
    }

    static Roster read(Path file, Consumer<String> warn) {
        String[] names = Stream.of(NAME, ID, EMAIL, NUMBER).flatMap(Stream::of).toArray(String[]::new);
        var roster = new RosterFile(Sheet.read(file, "name,id,email", names));
        roster.checkColumns(warn);
        List<Line> preamble = roster.canvasPreamble();
        List<Enrolled> people = roster.sheet.rows().stream()
                .skip(preamble.size())
                .filter(line -> !roster.isCanvasExtra(line))
                .map(roster::person)
                .toList();
        for (Function<Enrolled, String> key :
                List.<Function<Enrolled, String>>of(Enrolled::id, Enrolled::email, Enrolled::studentNumber)) {
            people = oncePer(people, key);
        }
        if (people.isEmpty()) {
            warn.accept(Sheet.placeOf(roster.sheet.table().header())
                    + ": the roster lists nobody, so nobody will be reported as missing");
        }
        return new Roster(people, roster.canvasColumns(preamble));
    }

    /** The rows above a Canvas gradebook's first student. They are known by their place, since Canvas translates them. */
    private List<Line> canvasPreamble() {
        if (assignmentColumns().findAny().isEmpty()) {
            return List.of();
        }
        return sheet.rows().stream()
                .takeWhile(
                        line -> Stream.of(id, number, email, login, section).allMatch(column -> isBlank(line, column)))
                .toList();
    }

    private IntStream assignmentColumns() {
        Line header = sheet.table().header();
        return IntStream.range(0, sheet.table().width())
                .filter(column ->
                        fromCanvas && Numbers.plain(header.cell(column)).matches(".+\\([0-9]+\\)"));
    }

    private List<CanvasColumn> canvasColumns(List<Line> preamble) {
        return assignmentColumns()
                .mapToObj(column -> new CanvasColumn(
                        Numbers.plain(sheet.table().header().cell(column)),
                        preamble.stream()
                                .map(line -> line.cell(column))
                                .filter(cell -> cell.matches("[0-9]{1,9}([.,][0-9]{1,2})?"))
                                .mapToDouble(cell -> Double.parseDouble(cell.replace(',', '.')))
                                .findFirst(),
                        sheet.rows().stream()
                                .filter(line -> !isBlank(line, id))
                                .collect(Collectors.toMap(
                                        line -> Sheet.identifier(line, Sheet.cell(line, id)),
                                        line -> line.cell(column),
                                        (first, again) -> first.isEmpty() ? again : first))))
                .toList();
    }

    private void checkColumns(Consumer<String> warn) {
        Line header = sheet.table().header();
        if (id.isEmpty() && email.isEmpty() && number.isEmpty()) {
            throw header.problem("the header has no column 'id'");
        }
        List<String> missing = new ArrayList<>();
        if (name.isEmpty() && given.isEmpty() && family.isEmpty()) {
            missing.add("name");
        }
        if (id.isEmpty()) {
            missing.add("id");
        }
        if (email.isEmpty() && login.isEmpty()) {
            missing.add("email");
        }
        missing.forEach(column -> warn.accept(Sheet.placeOf(header) + ": the roster has no column '" + column + "'"));
    }

    /** Under Canvas's header come a row of posting policies and one of maximums, and its test student comes last. */
    private boolean isCanvasExtra(Line line) {
        String key = Table.key(nameIn(line));
        boolean noId = Sheet.cell(line, id).isEmpty();
        boolean noNumber = Sheet.cell(line, number).isEmpty();
        boolean noAddress = emailIn(line).isEmpty();
        boolean isTest = key.equals("studenttest") || key.equals("teststudent");
        return noNumber
                && noAddress
                && ((noId && key.equals("pointspossible")) || (fromCanvas && (isTest || (noId && key.isEmpty()))));
    }

    private Enrolled person(Line line) {
        var person = new Enrolled(
                Sheet.placeOf(line),
                nameIn(line),
                Sheet.identifier(line, Sheet.cell(line, id)),
                emailIn(line),
                Sheet.identifier(line, Sheet.cell(line, number)));
        if ((person.id() + person.email() + person.studentNumber()).isEmpty()) {
            throw line.problem("this row has no id, e-mail address or student number");
        }
        if (!person.email().isEmpty() && !person.email().contains("@")) {
            throw line.problem("'" + person.email() + "' is not an e-mail address; if a name holds a comma, put it in"
                    + " double quotes");
        }
        return person;
    }

    private String nameIn(Line line) {
        boolean inParts = name.isEmpty() || (given.isPresent() && family.isPresent() && isBlank(line, name));
        return inParts ? (Sheet.cell(line, given) + " " + Sheet.cell(line, family)).strip() : Sheet.cell(line, name);
    }

    private static boolean isBlank(Line line, OptionalInt column) {
        return Sheet.cell(line, column).isEmpty();
    }

    /** Canvas exports no address, but many schools log in with one. */
    private String emailIn(Line line) {
        boolean useLogin = isBlank(line, email) && Sheet.cell(line, login).contains("@");
        return Sheet.cell(line, useLogin ? login : email);
    }

    private static List<Enrolled> oncePer(List<Enrolled> people, Function<Enrolled, String> key) {
        List<Enrolled> kept = Sheet.oncePerStudent(
                people.stream().filter(person -> !key.apply(person).isEmpty()).toList(),
                Enrolled::place,
                key,
                person -> Stream.of(person.name(), person.id(), person.email(), person.studentNumber())
                        .map(Sheet::folded)
                        .toList(),
                "is listed with other details");
        return Stream.concat(
                        kept.stream(),
                        people.stream().filter(person -> key.apply(person).isEmpty()))
                .sorted(Comparator.comparingInt(person -> person.place().line()))
                .toList();
    }
}
