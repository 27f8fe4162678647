package playmark.grader.authoring.bless;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.assignment.scenario.DecimalRange;
import playmark.grader.assignment.scenario.ObjectProperty;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** Spells objects as a scenario lists them. */
record ObjectListSpeller(ObjectComparator ruler) {
    static final List<String> PLACE = List.of("at");

    /** With all that there is to say of them, which on a grid is their squares. */
    String list(List<Shown> objects) {
        if (ruler.game().board().grid()) {
            return list(objects, PLACE);
        }
        boolean inCells = objects.stream().allMatch(shown -> ruler.cellOf(shown).isPresent());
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
    String list(List<Shown> objects, List<String> keys) {
        return objects.stream().map(shown -> item(shown, keys)).toList().toString();
    }

    private String item(Shown shown, List<String> keys) {
        List<String> entries = new ArrayList<>();
        for (String key : keys) {
            String usable = key.equals("cell") && ruler.cellOf(shown).isEmpty() ? "at" : key;
            value(usable, shown).ifPresent(value -> entries.add(usable + ": " + value));
        }
        return keys.equals(PLACE) ? place(shown) : ReferenceValues.map(entries).orElse(place(shown));
    }

    /** There is none for the cell of an object between cells, or the variant of one that has none. */
    Optional<String> value(String key, Shown shown) {
        return switch (key) {
            case "at" -> Optional.of(place(shown));
            case "cell" -> ruler.cellOf(shown).map(String::valueOf);
            case "variant" -> Optional.of(shown.pose().variant()).filter(name -> !name.isEmpty());
            case "mirrored" -> Optional.of(String.valueOf(shown.pose().mirrored()));
            default ->
                List.of(ObjectProperty.values()).stream()
                        .filter(measure -> measure.key().equals(key))
                        .findFirst()
                        .map(measure -> number(measure.in(shown)));
        };
    }

    private String place(Shown shown) {
        return "[" + number(shown.x()) + ", " + number(shown.y()) + "]";
    }

    private String number(double value) {
        return ruler.game().board().grid() ? DecimalRange.spell(value) : ruler.number(value);
    }
}
