package playmark.grader.assignment.variants;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import playmark.grader.base.read.InputException;

/**
 * The reference with a few edits.
 *
 * @param id the name of its YAML file, without the extension; or for a slip, the figure and its wrong value
 */
public record ReferenceVariant(String id, String title, List<SourceEdit> edits) {
    public ReferenceVariant {
        edits = List.copyOf(edits);
    }

    /**
     * Returns all the sources, with the edits made in order: each sees what the earlier ones left.
     *
     * @throws InputException if an edit's file, or its text in that file, is not there exactly
     *     once
     */
    public Map<String, String> applyTo(Map<String, String> sourcesByPath) {
        Map<String, String> edited = new TreeMap<>(sourcesByPath);
        for (SourceEdit edit : edits) {
            String path = edit.pathAmong(edited.keySet());
            edited.put(path, edit.applyTo(Objects.requireNonNull(edited.get(path))));
        }
        return edited;
    }

    /** The same, or nothing if another variant has already changed the code that this one edits. */
    public Optional<Map<String, String>> applyOnTopOf(Map<String, String> editedSources) {
        try {
            return Optional.of(applyTo(editedSources));
        } catch (InputException clash) {
            return Optional.empty();
        }
    }

    /** Where it is written, as {@code file:line}. */
    public String place() {
        return edits.get(0).yamlFile() + ":" + edits.get(0).yamlLine();
    }
}
