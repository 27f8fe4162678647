package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.course.export.ExportedNameMatcher;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.gradebook.MoodleWorksheet.Participant;

/**
 * Finds whom a Moodle submission belongs to. A team's submission carries its group's name and id, and that id may
 * equal some participant's by chance, so an id alone is trusted only where the worksheet has no names.
 */
final class WorksheetMatcher {
    private final Map<String, Participant> byId;
    private final Map<String, List<Participant>> byGroup;

    WorksheetMatcher(MoodleWorksheet worksheet, List<StudentIdentity> students) {
        List<Participant> participants = worksheet.participants();
        byId = participants.stream().collect(Collectors.toMap(Participant::id, Function.identity()));
        int column = worksheet.columns().group().orElseGet(() -> groupByContent(worksheet, students));
        byGroup = column < 0
                ? Map.of()
                : participants.stream()
                        .collect(Collectors.groupingBy(
                                participant -> participant.line().cell(column)));
    }

    List<Participant> participantsOf(StudentIdentity student) {
        List<Participant> team = teamCalled(student.name());
        if (!team.isEmpty()) {
            return team;
        }
        Participant participant = byId.get(student.lmsId());
        return participant != null
                        && (isNamed(participant, student)
                                || (byGroup.isEmpty() && participant.name().isEmpty()))
                ? List.of(participant)
                : List.of();
    }

    List<Participant> teamCalled(String name) {
        return CsvTable.key(name).isEmpty()
                ? List.of()
                : CsvTable.meant(name, byGroup.keySet()).map(byGroup::get).orElse(List.of());
    }

    /** Whether a submission's name holds the participant's. */
    private static boolean isNamed(Participant participant, StudentIdentity student) {
        String name = participant.likelyName();
        return !CsvTable.key(name).isEmpty() && ExportedNameMatcher.holds(student.name(), name);
    }

    /** The column between the name and the grade that holds most of the submissions' names, or -1. */
    private int groupByContent(MoodleWorksheet worksheet, List<StudentIdentity> students) {
        List<String> names = new ArrayList<>();
        for (StudentIdentity student : students) {
            Participant participant = byId.get(student.lmsId());
            if (participant == null || !isNamed(participant, student)) {
                names.add(CsvTable.key(student.name()));
            }
        }
        names.removeIf(String::isEmpty);
        int name = worksheet.columns().name().orElse(1);
        return IntStream.range(name + 1, worksheet.columns().grade())
                .mapToObj(column -> Map.entry(column, hits(worksheet, column, names)))
                .filter(column -> column.getValue() > 0)
                .max(Comparator.comparingLong(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .orElse(-1);
    }

    private static long hits(MoodleWorksheet worksheet, int column, List<String> names) {
        Set<String> cells = worksheet.participants().stream()
                .map(participant -> CsvTable.key(participant.line().cell(column)))
                .collect(Collectors.toSet());
        return names.stream().filter(cells::contains).count();
    }
}
