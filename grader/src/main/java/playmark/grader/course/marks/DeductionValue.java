package playmark.grader.course.marks;

import java.util.List;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.result.PointsMath;

/** The wording and the points of one of an item's deductions, for everybody who gets it. */
public record DeductionValue(String item, String deduction, String title, double points, List<String> replaces)
        implements MarkEntry {
    @Override
    public List<String> subject() {
        return List.of(item, deduction);
    }

    @Override
    public String id() {
        return MarkEntry.idOf(new ContentHash().add(title).add(PointsMath.text(points)), this);
    }

    /** Such as {@code Magic numbers (-1)}. */
    public String words() {
        return title + " (" + PointsMath.text(-points) + ")";
    }
}
