package playmark.grader.course.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.course.policy.CoursePolicy.Membership;

/** Reads groups.csv, which may be the export of a Canvas group set. */
final class GroupsFileReader {
    private GroupsFileReader() {}

    static List<Membership> read(Path file) {
        PolicyTable sheet = PolicyTable.ofStudents(file, "group,student");
        int student = sheet.studentColumn();
        int group = sheet.column("group", "group name", "team", "team name", "pair", "group id", "group number");
        // Canvas lists those in no group too. Elsewhere an empty cell may as well mean "as above".
        boolean listsEveryone = sheet.find("canvas user id").isPresent();
        Map<String, String> spellings = new HashMap<>();
        List<Membership> members = new ArrayList<>();
        for (CsvRow line : sheet.rows()) {
            if (!listsEveryone || !line.cell(group).isEmpty()) {
                String name = PolicyTable.filled(line, group, "group");
                members.add(new Membership(
                        PolicyTable.placeOf(line),
                        spellings.computeIfAbsent(PolicyTable.folded(name), key -> name),
                        PolicyTable.student(line, student)));
            }
        }
        return members;
    }
}
