package playmark.grader.judge;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Position;
import playmark.grader.scenario.Sketch;
import playmark.stage.Shown;

/** Words for objects on a grid, of which a condition gives only the squares. */
record SquareWords(Condition.OnBoard condition) implements BoardWords {
    @Override
    public String wanted(boolean holding) {
        String label = condition.sprite().label();
        String should = holding ? " should be " : " should not be ";
        if (condition instanceof Condition.SpriteCount count) {
            return "the " + label + " count" + should + Words.range(count.range());
        }
        List<Position> places = places(condition.sketches());
        int count = places.size();
        if (condition instanceof Condition.SpritesInclude) {
            return count > 1
                    ? "there" + should + count + " of " + label + " at " + places.get(0)
                    : "there should be " + (holding ? "" : "no ") + label + " at " + places.get(0);
        }
        if (count == 0) {
            return "there should be " + (holding ? "no " : "at least one ") + label + " on the board";
        }
        if (count == 1) {
            return "the " + label + should + "at " + places.get(0);
        }
        return "there" + should + label + " at exactly "
                + (count > Words.SHORT_LIST ? count + " given places" : Words.list(places));
    }

    @Override
    public String seen(List<Shown> actual, boolean justNamed) {
        String label = condition.sprite().label();
        if (condition instanceof Condition.SpriteCount) {
            return (justNamed ? "it" : "the " + label + " count") + " is " + actual.size()
                    + (actual.isEmpty() ? "" : ", at " + Words.list(squares(actual)));
        }
        if (actual.isEmpty()) {
            return justNamed ? "there is none on the board" : "there is no " + label + " on the board";
        }
        List<Sketch> expected = condition.sketches();
        if (condition instanceof Condition.SpritesInclude) {
            return at(expected.get(0), actual, justNamed);
        }
        Difference<Sketch, Shown> difference = Difference.between(expected, actual, Sketch::fits);
        List<String> faults = new ArrayList<>();
        if (!difference.missing().isEmpty()) {
            faults.add(some(places(difference.missing()), "missing"));
        }
        if (!difference.extra().isEmpty()) {
            faults.add(some(squares(difference.extra()), "extra"));
        }
        boolean plain = faults.isEmpty() || expected.isEmpty() || (expected.size() == 1 && actual.size() == 1);
        if (plain) {
            return (justNamed ? "it is" : "there is " + label) + " at " + Words.list(squares(actual));
        }
        return (justNamed ? "" : "as for " + label + ", ") + String.join(", and ", faults);
    }

    @Override
    public String symptom(List<Shown> actual) {
        return seen(actual, false);
    }

    private String at(Sketch square, List<Shown> actual, boolean justNamed) {
        long count = actual.stream().filter(square::fits).count();
        String there = condition.sprite().label() + " at " + square.place().orElseThrow();
        if (count == 0) {
            return (justNamed ? "there is none" : "there is no " + there) + "; it is at " + Words.list(squares(actual));
        }
        if (justNamed) {
            return count == 1 ? "there is one" : "there are " + count;
        }
        return (count == 1 ? "there is " : "there are " + count + " of ") + there;
    }

    private static String some(List<Position> positions, String state) {
        return (positions.size() == 1 ? "one is " : positions.size() + " are ") + state + " at "
                + Words.list(positions);
    }

    private static List<Position> places(List<Sketch> sketches) {
        return sketches.stream().map(sketch -> sketch.place().orElseThrow()).toList();
    }

    private static List<Position> squares(List<Shown> objects) {
        return objects.stream().map(Position::of).toList();
    }
}
