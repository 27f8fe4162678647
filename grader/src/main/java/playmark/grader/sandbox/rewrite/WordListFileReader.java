package playmark.grader.sandbox.rewrite;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.text.Resources;

/** Reads this package's lists: lines of words under headings in square brackets. */
final class WordListFileReader {
    private WordListFileReader() {}

    static Map<String, List<List<String>>> read(String resource) {
        Map<String, List<List<String>>> sections = new LinkedHashMap<>();
        List<List<String>> lines = new ArrayList<>();
        for (String line :
                Resources.text(WordListFileReader.class, resource).lines().toList()) {
            if (line.startsWith("[")) {
                lines = sections.computeIfAbsent(line.substring(1, line.length() - 1), key -> new ArrayList<>());
            } else if (!line.isBlank() && !line.startsWith("#")) {
                if (!line.startsWith(" ")) {
                    lines.add(new ArrayList<>());
                }
                lines.get(lines.size() - 1).addAll(List.of(line.strip().split(" ", -1)));
            }
        }
        return sections;
    }
}
