package playmark.grader.course.marks;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.stream.Stream;
import playmark.grader.base.read.ContentHash;

/**
 * One line of a marker's file. It names the entries that its marker saw and meant to replace, so files merge in any
 * order, with no clock: two entries on one subject, of which neither replaces the other, were made unaware.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ItemMark.class, name = "mark"),
    @JsonSubTypes.Type(value = DeductionValue.class, name = "deduction")
})
public sealed interface MarkEntry permits ItemMark, DeductionValue {
    /** What it is about. A marker's file has one entry for each. */
    List<String> subject();

    /** The ids of the entries that it takes the place of. */
    List<String> replaces();

    /** A hash of all that it says, which other files hold, so it must stay the same in later releases. */
    String id();

    static String idOf(ContentHash content, MarkEntry entry) {
        Stream.concat(entry.subject().stream(), entry.replaces().stream()).forEach(content::add);
        return content.hex().substring(0, 12);
    }
}
