package playmark.grader.policy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.policy.Policy.Membership;
import playmark.grader.table.Line;

/** Reads groups.csv, which may be the export of a Canvas group set. */
final class GroupsFile {
    private GroupsFile() {}

    static List<Membership> read(Path file) {
        Sheet sheet = Sheet.ofStudents(file, "group,student");
        int student = sheet.studentColumn();
        int group = sheet.column("group", "group name", "team", "team name", "pair", "group id", "group number");
        // Canvas lists those in no group too. Elsewhere an empty cell may as well mean "as above".
        boolean listsEveryone = sheet.find("canvas user id").isPresent();
        Map<String, String> spellings = new HashMap<>();
        List<Membership> members = new ArrayList<>();
        for (Line line : sheet.rows()) {
            if (!listsEveryone || !line.cell(group).isEmpty()) {
                String name = Sheet.filled(line, group, "group");
                members.add(new Membership(
                        Sheet.placeOf(line),
                        spellings.computeIfAbsent(Sheet.folded(name), key -> name),
                        Sheet.student(line, student)));
            }
        }
        return Sheet.oncePerStudent(
                members, Membership::place, Membership::student, Membership::group, "is in another group");
    }
}
