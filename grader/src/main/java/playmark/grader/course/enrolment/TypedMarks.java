package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.marks.ItemMark;
import playmark.grader.course.marks.MarkerNote;
import playmark.grader.course.policy.CoursePolicy.TypedMark;
import playmark.text.Spelling;

/** The rows of marks.csv, each tied to an item and a submission that exist. */
final class TypedMarks {
    private record Row(TypedMark row, ClassMember person, ManualItem item) {}

    private final PolicyRowHistory rowHistory;
    private final Map<ClassMember, List<Row>> rows = new HashMap<>();

    TypedMarks(List<TypedMark> typed, List<ManualItem> items, ClassMembers people, PolicyRowHistory rowHistory) {
        this.rowHistory = rowHistory;
        for (TypedMark row : typed) {
            ClassMember person = people.some(row.student(), row.place()).get(0);
            ManualItem item = itemOf(row, items);
            if (row.points() < 0 || PointsMath.round(row.points()) > item.points()) {
                throw row.place()
                        .problem("the points for " + item.id() + " must be from 0 to " + PointsMath.text(item.points())
                                + ", but are " + PointsMath.text(row.points()));
            }
            List<Row> own = rows.computeIfAbsent(person, any -> new ArrayList<>());
            for (Row earlier : own) {
                if (earlier.item().equals(item)
                        && earlier.row().points() != row.points()
                        && earlier.row().forSubmission().equals(row.forSubmission())) {
                    throw row.place()
                            .problem(person.label() + " has other points for " + item.id() + " on line "
                                    + earlier.row().place().line());
                }
            }
            own.add(new Row(row, person, item));
        }
    }

    private static ManualItem itemOf(TypedMark row, List<ManualItem> items) {
        if (items.isEmpty()) {
            throw row.place()
                    .problem(
                            "nothing is marked by hand in this assignment or milestone; list items under 'manual' in assignment.yaml");
        }
        List<String> ids = items.stream().map(ManualItem::id).toList();
        List<String> titles = items.stream().map(ManualItem::title).toList();
        return CsvTable.meant(row.item(), ids)
                .map(ids::indexOf)
                .or(() -> CsvTable.meant(row.item(), titles).map(titles::indexOf))
                .map(items::get)
                .orElseThrow(() -> row.place().problem(Spelling.unknown("item", row.item(), ids)));
    }

    /** A 0 may stand for work that never came, but points cannot. */
    void requireNoPoints(ClassMember person) {
        for (Row each : rows.getOrDefault(person, List.of())) {
            if (each.row().points() > 0) {
                throw each.row().place().problem(person.label() + " handed in nothing, so there is nothing to mark");
            }
        }
    }

    /** Any member's row marks the group's upload. One that was written for other sources names none. */
    List<ItemMark> of(GradingGroup group, SubmissionRef upload, ReceivedClassWork received) {
        return group.members().stream()
                .flatMap(person -> rows.getOrDefault(person, List.of()).stream())
                .map(each -> {
                    TypedMark row = each.row();
                    String hash = received.hashOf(upload);
                    boolean current = rowHistory.isAbout(
                            PolicyRowHistory.Kind.MARK,
                            each.person(),
                            row.forSubmission(),
                            hash,
                            row.student(),
                            each.item().id(),
                            row.points());
                    List<MarkerNote> notes =
                            row.comment().isEmpty() ? List.of() : List.of(new MarkerNote("", "", 0, "", row.comment()));
                    return new ItemMark(
                            upload.id(),
                            current && hash != null ? hash : "",
                            each.item().id(),
                            true,
                            PointsMath.round(row.points()),
                            notes,
                            List.of());
                })
                .toList();
    }
}
