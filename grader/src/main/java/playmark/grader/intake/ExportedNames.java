package playmark.grader.intake;

import java.util.stream.Stream;
import playmark.grader.table.Table;

/** Compares the name that an LMS gave a file with a person's, whose words may stand in another order. */
public final class ExportedNames {
    private ExportedNames() {}

    /** Whether it has every word of the person's name. Some Moodle sites add more. */
    public static boolean holds(String exported, String name) {
        return Stream.of(name.split("[\\s,]+")).map(Table::key).allMatch(Table.key(exported)::contains);
    }

    /** Whether it has those words and nothing else, as Canvas's do. */
    public static boolean spells(String exported, String name) {
        return holds(exported, name)
                && Table.key(exported).length() == Table.key(name).length();
    }
}
