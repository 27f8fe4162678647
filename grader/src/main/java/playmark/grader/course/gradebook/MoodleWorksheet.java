package playmark.grader.course.gradebook;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.policy.LatenessFilesReader;

/** The offline grading worksheet that a TA downloaded from Moodle, in any site language. */
public final class MoodleWorksheet {
    /** A translated word, then the participant's id. */
    private static final Pattern IDENTIFIER = Pattern.compile("[^0-9@]*\\p{L}[^0-9@]*([0-9]+)");

    /** The status "Draft (not submitted)", in the languages whose headers are known. */
    private static final Pattern DRAFT =
            Pattern.compile("(?i)(Draft|Entwurf|Brouillon|Borrador|Rascunho|Bozza|Concept) \\(");

    /** Moodle always writes more columns than this, and a title has fewer. */
    private static final int FEWEST_COLUMNS = 4;

    private final CsvTable table;
    private final WorksheetColumns columns;
    private final List<Participant> participants = new ArrayList<>();

    /** A row of the worksheet. What the worksheet does not say is empty. */
    record Participant(CsvRow line, String id, String name) {
        /** The name follows the identifier, if its header is unknown. */
        String likelyName() {
            return name.isEmpty() ? line.cell(1) : name;
        }
    }

    private MoodleWorksheet(CsvTable table) {
        this.table = table;
        if (table.rows().isEmpty()) {
            throw table.header().problem("the worksheet lists no participants");
        }
        int identifier = WorksheetColumns.identifier(table);
        List<String> ids =
                table.rows().stream().map(line -> id(line, identifier)).toList();
        columns = WorksheetColumns.of(table);
        Map<String, CsvRow> seen = new HashMap<>();
        for (int i = 0; i < ids.size(); i++) {
            CsvRow line = table.rows().get(i);
            CsvRow earlier = seen.put(ids.get(i), line);
            if (earlier != null) {
                throw line.problem("'" + line.cell(identifier) + "' is also on line " + earlier.number());
            }
            checkMaximum(line);
            participants.add(new Participant(line, ids.get(i), columns.nameIn(line)));
        }
    }

    /** Reads a worksheet, and refuses one that could not be filled in. */
    public static MoodleWorksheet read(Path file) {
        return new MoodleWorksheet(
                CsvTable.read(file, "the header of a Moodle grading worksheet", MoodleWorksheet::isHeader));
    }

    private static boolean isHeader(CsvRow line) {
        return line.cells().stream().filter(cell -> !cell.isBlank()).count() >= FEWEST_COLUMNS;
    }

    private static String id(CsvRow line, int column) {
        Matcher identifier = IDENTIFIER.matcher(line.cell(column));
        if (!identifier.matches()) {
            throw line.problem("a Moodle grading worksheet has an identifier such as 'Participant 123' here, not '"
                    + line.cell(column) + "'; keep the rows and the order of columns that Moodle wrote");
        }
        return identifier.group(1);
    }

    private void checkMaximum(CsvRow line) {
        String cell = line.cell(columns.maximum());
        if (!WorksheetColumns.isNumber(cell) || WorksheetColumns.number(cell) == 0) {
            throw line.problem("the maximum grade must be a number above 0, but is '" + cell + "'");
        }
        if (WorksheetColumns.number(cell) != maximum()) {
            throw line.problem("the maximum grade is " + cell + " here, but " + maximumText() + " above");
        }
    }

    /** Every participant. */
    public List<WorksheetParticipant> listed() {
        return participants.stream().map(this::listed).toList();
    }

    /** The members of each team, for those of an export's students that are really teams. */
    public Map<StudentIdentity, List<WorksheetParticipant>> teamsAmong(List<StudentIdentity> students) {
        var matching = new WorksheetMatcher(this, students);
        Map<StudentIdentity, List<WorksheetParticipant>> teams = new HashMap<>();
        for (StudentIdentity student : students) {
            List<Participant> team = matching.teamCalled(student.name());
            if (!team.isEmpty()) {
                teams.put(student, team.stream().map(this::listed).toList());
            }
        }
        return teams;
    }

    private WorksheetParticipant listed(Participant participant) {
        CsvRow line = participant.line();
        String name = participant.likelyName();
        // In any language, the only dates in the status or before the grade are a student's own.
        String ownDeadline = LatenessFilesReader.moodleDeadline(table, line)
                .or(() -> Stream.concat(
                                Stream.of(cell(line, "Status")),
                                line.cells().stream().limit(columns.grade()))
                        .filter(WorksheetColumns::holdsDate)
                        .findFirst()
                        .map(unread -> "?"))
                .orElse("");
        return new WorksheetParticipant(
                new StudentIdentity(name, participant.id(), cell(line, "ID number"), cell(line, "Email address")),
                cell(line, "Last modified (submission)"),
                ownDeadline,
                line.cells().stream()
                        .anyMatch(cell -> DRAFT.matcher(cell.strip()).lookingAt()),
                line.cell(columns.grade()));
    }

    /** Those of a class's students who are, beyond doubt, the participant with their id. */
    public Set<StudentIdentity> participantsAmong(List<StudentIdentity> students) {
        var matching = new WorksheetMatcher(this, students);
        return students.stream()
                .filter(student -> matching.participantsOf(student).stream()
                        .map(Participant::id)
                        .toList()
                        .equals(List.of(student.lmsId())))
                .collect(Collectors.toSet());
    }

    private String cell(CsvRow line, String header) {
        return table.find(header).stream().mapToObj(line::cell).findFirst().orElse("");
    }

    CsvTable table() {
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
