package playmark.grader.course.marks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.result.PointsMath;

/**
 * A mark for one item of one submission.
 *
 * @param sources the hash of the sources that were marked
 * @param done whether its marker has finished with it
 * @param points those from which its deductions are taken, or null for all of the item's
 */
public record ItemMark(
        String submission,
        String sources,
        String item,
        boolean done,
        @JsonSetter(nulls = Nulls.SET) @Nullable Double points,
        List<MarkerNote> notes,
        List<String> replaces)
        implements MarkEntry {
    @Override
    public List<String> subject() {
        return List.of(submission, sources, item);
    }

    @Override
    public String id() {
        var content = new ContentHash().add(done ? 1 : 0).add(PointsMath.cell(points));
        notes.forEach(note ->
                content.add(note.deduction()).add(note.file()).add(note.line()).add(note.comment()));
        return MarkEntry.idOf(content, this);
    }

    /** The ids of the deductions that it applies. */
    public Set<String> deductions() {
        return notes.stream()
                .map(MarkerNote::deduction)
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
