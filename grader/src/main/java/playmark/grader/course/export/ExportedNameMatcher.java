package playmark.grader.course.export;

import java.util.stream.Stream;
import playmark.grader.base.csv.CsvTable;

/** Compares the name that an LMS gave a file with a person's, whose words may stand in another order. */
public final class ExportedNameMatcher {
    private ExportedNameMatcher() {}

    /** Whether it has every word of the person's name. Some Moodle sites add more. */
    public static boolean holds(String exported, String name) {
        return Stream.of(name.split("[\\s,]+")).map(CsvTable::key).allMatch(CsvTable.key(exported)::contains);
    }

    /** Whether it has those words and nothing else, as Canvas's do. */
    public static boolean spells(String exported, String name) {
        return holds(exported, name)
                && CsvTable.key(exported).length() == CsvTable.key(name).length();
    }
}
