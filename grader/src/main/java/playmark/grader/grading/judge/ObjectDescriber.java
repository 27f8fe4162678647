package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.grader.base.condition.BoardCell;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.ObjectProperty;
import playmark.stage.Shown;

/** Words for a pattern, and for an object in the same terms, so that the two can be read side by side. */
record ObjectDescriber(ObjectPattern pattern, ObjectComparator comparator) {
    /** Such as "at (215, 55) with width 20". */
    String wanted() {
        String place = pattern.cell() != null
                ? "in cell " + pattern.cell()
                : pattern.place().map(at -> "at " + at).orElse("");
        return phrase(place, wantedTraits());
    }

    private List<String> wantedTraits() {
        List<String> traits = new ArrayList<>();
        measuresBesidePlace().forEach(each -> traits.add(each.getKey().key() + " " + each.getValue()));
        if (pattern.variant() != null) {
            traits.add("variant " + pattern.variant());
        }
        if (pattern.mirrored() != null) {
            traits.add(mirroring(pattern.mirrored()));
        }
        return traits;
    }

    /** Follows "should": "be at (215, 55)", or "have width 20". */
    String demand() {
        return pattern.place().isPresent() ? "be " + wanted() : "have " + ValueWording.list(wantedTraits());
    }

    /** Where an object is, and whatever else the pattern speaks of. */
    String of(Shown shown) {
        List<String> traits = new ArrayList<>();
        pattern.measures().keySet().stream()
                .filter(measure -> !measure.isPlace())
                .forEach(measure -> traits.add(measure.key() + " " + number(measure, shown)));
        if (pattern.variant() != null) {
            traits.add(
                    shown.pose().variant().isEmpty()
                            ? "no variant"
                            : "variant " + shown.pose().variant());
        }
        if (pattern.mirrored() != null) {
            traits.add(mirroring(shown.pose().mirrored()));
        }
        String place = "at (" + number(ObjectProperty.X, shown) + ", " + number(ObjectProperty.Y, shown) + ")";
        return phrase(cellOf(shown).map(cell -> "in cell " + cell).orElse(place), traits);
    }

    /** A cell's centre is never spelt out, so its decimals do not count. */
    private String number(ObjectProperty measure, Shown shown) {
        DecimalRange wanted = pattern.measures().get(measure);
        return wanted == null || (measure.isPlace() && pattern.cell() != null)
                ? comparator.number(measure.in(shown))
                : comparator.numberBeside(measure.in(shown), wanted);
    }

    /** Which of an object's numbers are wrong and by how much, as the end of a sentence. Another cell needs no sum. */
    String errors(Shown shown) {
        boolean inACell = cellOf(shown).isPresent();
        List<String> errors = new ArrayList<>();
        pattern.measures().forEach((measure, wanted) -> {
            double gap = measure.gap(wanted, shown);
            if (!pattern.allows(gap) && !(inACell && measure.isPlace())) {
                errors.add("its " + measure.key()
                        + (Double.isNaN(gap) ? " is not a number" : " is off by " + comparator.excess(gap)));
            }
        });
        return errors.isEmpty()
                ? ""
                : ": " + ValueWording.list(errors) + " (the tolerance is " + DecimalRange.spell(pattern.tolerance())
                        + ")";
    }

    /** How unlike the pattern an object is. A wrong variant in the right place is nearer than a neighbour. */
    double distance(Shown shown) {
        double sum = 0;
        for (Map.Entry<ObjectProperty, DecimalRange> wanted : pattern.measures().entrySet()) {
            sum += Math.pow(wanted.getKey().gap(wanted.getValue(), shown), 2);
        }
        boolean otherVariant = pattern.variant() != null
                && !pattern.variant().equals(shown.pose().variant());
        return Math.sqrt(sum) + (otherVariant ? 1 : 0);
    }

    Optional<Shown> nearest(List<Shown> objects) {
        return objects.stream().min(Comparator.comparingDouble(this::distance));
    }

    private Optional<BoardCell> cellOf(Shown shown) {
        return pattern.cell() == null ? Optional.empty() : comparator.cellOf(shown);
    }

    private Stream<Map.Entry<ObjectProperty, DecimalRange>> measuresBesidePlace() {
        return pattern.measures().entrySet().stream()
                .filter(each -> !each.getKey().isPlace() || pattern.place().isEmpty());
    }

    private static String mirroring(boolean mirrored) {
        return "mirroring " + (mirrored ? "on" : "off");
    }

    private static String phrase(String place, List<String> traits) {
        return (place + (traits.isEmpty() ? "" : " with " + ValueWording.list(traits))).strip();
    }
}
