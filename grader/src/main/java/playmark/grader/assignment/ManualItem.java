package playmark.grader.assignment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;

/**
 * A part of the grade that staff mark by hand.
 *
 * @param deductions those that markers start with
 */
public record ManualItem(String id, String title, double points, List<Deduction> deductions) {
    /** A reason to take points off an item, which counts once however often it is applied. */
    public record Deduction(String id, String title, double points) {}

    static List<ManualItem> readAll(YamlNode assignment) {
        return assignment.entriesOf("manual").entrySet().stream()
                .map(item -> read(item.getKey(), item.getValue()))
                .toList();
    }

    private static ManualItem read(String id, YamlNode item) {
        item.allowKeys("title", "points", "deductions");
        double points = PointsMath.round(AssignmentReader.maximum(item.get("points")));
        List<Deduction> deductions = new ArrayList<>();
        item.entriesOf("deductions").forEach((name, deduction) -> {
            YamlNode off = deduction.allowKeys("title", "points").get("points");
            if (off.number() < 0 || off.number() > points) {
                throw off.problem(
                        "a deduction's 'points' are taken off, so they must be from 0 to " + PointsMath.text(points));
            }
            deductions.add(new Deduction(name, deduction.get("title").words(), PointsMath.round(off.number())));
        });
        return new ManualItem(id, item.get("title").words(), points, List.copyOf(deductions));
    }

    /** Tells a student what a score leaves out, if it leaves out anything. */
    public static Optional<String> notice(List<ManualItem> items) {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of("Besides the checks, staff mark by hand: "
                        + Phrases.list(items.stream()
                                .map(item -> item.title() + " (" + PointsMath.counted(item.points()) + ")")
                                .toList())
                        + ".");
    }
}
