package playmark.grader.app.mark;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.InputException;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.marks.MarkingList;

/**
 * The submissions that are one marker's: the {@code part}th of {@code parts} even shares of some sections.
 *
 * @param sections none for the whole class
 */
public record MarkerShare(List<String> sections, int part, int parts) {
    /** A group is in its first member's section, so that nobody marks it twice. */
    List<MarkingList.Entry> of(MarkingList list) {
        Set<String> known =
                list.submissions().stream().map(MarkerShare::sectionOf).collect(Collectors.toCollection(TreeSet::new));
        Set<String> chosen = sections.stream()
                .map(name -> CsvTable.meant(name, known)
                        .orElseThrow(() -> new InputException("no submission is in the section '" + name
                                + "'. By roster.csv, the sections are: " + String.join(", ", known))))
                .collect(Collectors.toSet());
        List<MarkingList.Entry> all = list.submissions().stream()
                .filter(entry -> chosen.isEmpty() || chosen.contains(sectionOf(entry)))
                .toList();
        List<MarkingList.Entry> own = IntStream.range(0, all.size())
                .filter(i -> i % parts == part - 1)
                .mapToObj(all::get)
                .toList();
        if (own.isEmpty()) {
            throw new InputException("this share has no submission, since there are only " + all.size());
        }
        return own;
    }

    private static String sectionOf(MarkingList.Entry entry) {
        return entry.students().stream()
                .map(StudentIdentity::section)
                .filter(section -> !section.isEmpty())
                .findFirst()
                .orElse("none");
    }
}
