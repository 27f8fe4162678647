package playmark.grader.catalogue;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The reference with a few edits.
 *
 * @param id the name of its YAML file, without the extension
 */
public record Variant(String id, String title, List<Edit> edits) {
    public Variant {
        edits = List.copyOf(edits);
    }

    /**
     * Returns all the sources, with the edits made in order: each sees what the earlier ones left.
     *
     * @throws playmark.grader.input.InputException if an edit's file, or its text in that file, is not there exactly
     *     once
     */
    public Map<String, String> applyTo(Map<String, String> sourcesByPath) {
        Map<String, String> edited = new TreeMap<>(sourcesByPath);
        for (Edit edit : edits) {
            String path = edit.pathAmong(edited.keySet());
            edited.put(path, edit.applyTo(Objects.requireNonNull(edited.get(path))));
        }
        return edited;
    }
}
