package playmark.grader.authoring.bless;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import playmark.grader.base.condition.ObjectProperty;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** Spells objects as a scenario lists them. */
public record ObjectListSpeller(ObjectComparator comparator, DoubleFunction<String> number) {
    static final List<String> PLACE = List.of("at");

    /** With numbers as fine as the game's tolerance asks. */
    ObjectListSpeller(ObjectComparator comparator) {
        this(comparator, comparator::number);
    }

    /** With all that there is to say of them, which on a grid is their squares. */
    String list(List<Shown> objects) {
        if (comparator.game().board().grid()) {
            return list(objects, PLACE);
        }
        boolean inCells =
                objects.stream().allMatch(shown -> comparator.cellOf(shown).isPresent());
        List<String> keys = new ArrayList<>(inCells ? List.of("cell") : List.of("at", "width", "height"));
        if (objects.stream().anyMatch(shown -> shown.pose().angle() != 0)) {
            keys.add("angle");
        }
        if (objects.stream().anyMatch(shown -> !shown.pose().variant().isEmpty())) {
            keys.add("variant");
        }
        if (objects.stream().anyMatch(shown -> shown.pose().mirrored())) {
            keys.add("mirrored");
        }
        return list(objects, keys);
    }

    /** With just these keys of each. */
    public String list(List<Shown> objects, List<String> keys) {
        return objects.stream().map(shown -> item(shown, keys)).toList().toString();
    }

    private String item(Shown shown, List<String> keys) {
        List<String> entries = new ArrayList<>();
        for (String key : keys) {
            String usable = key.equals("cell") && comparator.cellOf(shown).isEmpty() ? "at" : key;
            value(usable, shown).ifPresent(value -> entries.add(usable + ": " + value));
        }
        boolean justAPlace = entries.stream().allMatch(("at: " + place(shown))::equals);
        return justAPlace ? place(shown) : ReferenceValues.map(entries).orElseThrow();
    }

    /** There is none for the cell of an object between cells, or the variant of one that has none. */
    Optional<String> value(String key, Shown shown) {
        return switch (key) {
            case "at" -> Optional.of(place(shown));
            case "cell" -> comparator.cellOf(shown).map(String::valueOf);
            case "variant" -> Optional.of(shown.pose().variant()).filter(name -> !name.isEmpty());
            case "mirrored" -> Optional.of(String.valueOf(shown.pose().mirrored()));
            default ->
                Arrays.stream(ObjectProperty.values())
                        .filter(measure -> measure.key().equals(key))
                        .findFirst()
                        .map(measure -> number.apply(measure.in(shown)));
        };
    }

    private String place(Shown shown) {
        return "[" + number.apply(shown.x()) + ", " + number.apply(shown.y()) + "]";
    }
}
