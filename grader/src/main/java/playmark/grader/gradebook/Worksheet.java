package playmark.grader.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.intake.Student;
import playmark.grader.policy.Dates;
import playmark.grader.policy.LatenessFiles;
import playmark.grader.table.Line;
import playmark.grader.table.Table;

/** The offline grading worksheet that a TA downloaded from Moodle, in any site language. */
public final class Worksheet {
    /** A translated word, then the participant's id. */
    private static final Pattern IDENTIFIER = Pattern.compile("[^0-9@]*\\p{L}[^0-9@]*([0-9]+)");

    /** The status "Draft (not submitted)", in the languages whose headers are known. */
    private static final Pattern DRAFT =
            Pattern.compile("(?i)(Draft|Entwurf|Brouillon|Borrador|Rascunho|Bozza|Concept) \\(");

    /** Moodle always writes more columns than this, and a title has fewer. */
    private static final int FEWEST_COLUMNS = 4;

    private final Table table;
    private final WorksheetColumns columns;
    private final List<Participant> participants = new ArrayList<>();

    /** A row of the worksheet. What the worksheet does not say is empty. */
    record Participant(Line line, String id, String name) {}

    private Worksheet(Table table) {
        this.table = table;
        if (table.rows().isEmpty()) {
            throw table.header().problem("the worksheet lists no participants");
        }
        int identifier = WorksheetColumns.identifier(table);
        List<String> ids =
                table.rows().stream().map(line -> id(line, identifier)).toList();
        columns = WorksheetColumns.of(table);
        Map<String, Line> seen = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            Line line = table.rows().get(i);
            Line earlier = seen.put(ids.get(i), line);
            if (earlier != null) {
                throw line.problem("'" + line.cell(identifier) + "' is also on line " + earlier.number());
            }
            checkMaximum(line);
            participants.add(new Participant(line, ids.get(i), columns.nameIn(line)));
        }
    }

    /** Reads a worksheet, and refuses one that could not be filled in. */
    public static Worksheet read(Path file) {
        return new Worksheet(Table.read(file, "the header of a Moodle grading worksheet", Worksheet::isHeader));
    }

    private static boolean isHeader(Line line) {
        return line.cells().stream().filter(cell -> !cell.isBlank()).count() >= FEWEST_COLUMNS;
    }

    private static String id(Line line, int column) {
        Matcher identifier = IDENTIFIER.matcher(line.cell(column));
        if (!identifier.matches()) {
            throw line.problem("a Moodle grading worksheet has an identifier such as 'Participant 123' here, not '"
                    + line.cell(column) + "'; keep the rows and the order of columns that Moodle wrote");
        }
        return identifier.group(1);
    }

    private void checkMaximum(Line line) {
        String cell = line.cell(columns.maximum());
        if (!WorksheetColumns.isNumber(cell) || WorksheetColumns.number(cell) == 0) {
            throw line.problem("the maximum grade must be a number above 0, but is '" + cell + "'");
        }
        if (WorksheetColumns.number(cell) != maximum()) {
            throw line.problem("the maximum grade is " + cell + " here, but " + maximumText() + " above");
        }
    }

    /** Every participant. */
    public List<Listed> listed() {
        return participants.stream().map(this::listed).toList();
    }

    /** The members of each team, for those of an export's students that are really teams. */
    public Map<Student, List<Listed>> teamsAmong(List<Student> students) {
        var matching = new Matching(this, students);
        Map<Student, List<Listed>> teams = new HashMap<>();
        for (Student student : students) {
            List<Participant> team = matching.teamCalled(student.name());
            if (!team.isEmpty()) {
                teams.put(student, team.stream().map(this::listed).toList());
            }
        }
        return teams;
    }

    private Listed listed(Participant participant) {
        Line line = participant.line();
        String name = participant.name().isEmpty() ? line.cell(1) : participant.name();
        Optional<String> ownDeadline = LatenessFiles.moodleDeadline(table, line);
        return new Listed(
                new Student(name, participant.id(), cell(line, "ID number"), cell(line, "Email address")),
                Dates.onTheClock(cell(line, "Last modified (submission)")).orElse(null),
                // In any language, the only dates before the grade are a student's own.
                ownDeadline.isPresent()
                        || WorksheetColumns.holdsDate(cell(line, "Status"))
                        || IntStream.range(0, columns.grade())
                                .anyMatch(column -> WorksheetColumns.holdsDate(line.cell(column))),
                ownDeadline.flatMap(Dates::onTheClock).orElse(null),
                line.cells().stream()
                        .anyMatch(cell -> DRAFT.matcher(cell.strip()).lookingAt()),
                line.cell(columns.grade()));
    }

    /** Those of a class's students who are, beyond doubt, the participant with their id. */
    public Set<Student> participantsAmong(List<Student> students) {
        var matching = new Matching(this, students);
        return students.stream()
                .filter(student -> matching.participantsOf(student).stream()
                        .map(Participant::id)
                        .toList()
                        .equals(List.of(student.lmsId())))
                .collect(Collectors.toSet());
    }

    private String cell(Line line, String header) {
        return table.find(header).stream().mapToObj(line::cell).findFirst().orElse("");
    }

    Table table() {
        return table;
    }

    WorksheetColumns columns() {
        return columns;
    }

    List<Participant> participants() {
        return participants;
    }

    double maximum() {
        return WorksheetColumns.number(maximumText());
    }

    /**
     * The site's decimal mark, as the maximum grade shows it, or else a point. A comma under an English header is taken
     * for the work of the TA's spreadsheet, since a site that expects a point would misread it.
     */
    String decimalMark() {
        String mark = maximumText().replaceAll("[0-9]", "");
        return mark.isEmpty() || WorksheetColumns.isEnglish(table) ? "." : mark;
    }

    private String maximumText() {
        return table.rows().get(0).cell(columns.maximum());
    }
}
