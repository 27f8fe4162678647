package playmark.grader.authoring.bless;

import java.util.List;

/**
 * What blessing would make of one file.
 *
 * @param text the old text if there is any problem, since only a scenario that passes is written
 * @param problems what only the author can mend, each as {@code file:line: cause}
 */
public record BlessedScenarioFile(
        OriginalFileText original, String text, List<String> problems, List<String> warnings) {
    public boolean changes() {
        return !text.equals(original.text());
    }
}
