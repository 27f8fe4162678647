package playmark.grader.grading.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.base.text.Phrases;
import playmark.stage.Shown;

/** Words for objects on a grid, of which a condition gives only the squares. */
record GridObjectWording(TickCondition.OnBoard condition) implements BoardConditionWording {
    @Override
    public String wanted(boolean holding) {
        String label = condition.sprite().label();
        String should = holding ? " should be " : " should not be ";
        if (condition instanceof TickCondition.SpriteCount count) {
            return "the " + label + " count" + should + ValueWording.range(count.range());
        }
        List<BoardPosition> places = places(condition.patterns());
        int count = places.size();
        if (condition instanceof TickCondition.SpritesInclude) {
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
        return "there" + should + label + " at exactly " + (isLong() ? count + " places" : ValueWording.list(places));
    }

    private boolean isLong() {
        return condition instanceof TickCondition.SpritesAre
                && condition.patterns().size() > ValueWording.SHORT_LIST;
    }

    @Override
    public Optional<String> inFull() {
        if (!isLong()) {
            return Optional.empty();
        }
        List<BoardPosition> places = places(condition.patterns());
        return Optional.of("The " + places.size() + " places for "
                + condition.sprite().label() + " are " + Phrases.list(ValueWording.counted(places)) + ".");
    }

    @Override
    public String seen(List<Shown> actual, boolean justNamed) {
        String label = condition.sprite().label();
        if (condition instanceof TickCondition.SpriteCount) {
            return (justNamed ? "it" : "the " + label + " count") + " is " + actual.size()
                    + (actual.isEmpty() ? "" : ", at " + ValueWording.list(squares(actual)));
        }
        if (actual.isEmpty()) {
            return justNamed ? "there is none on the board" : "there is no " + label + " on the board";
        }
        List<ObjectPattern> expected = condition.patterns();
        if (condition instanceof TickCondition.SpritesInclude) {
            return at(expected.get(0), actual, justNamed);
        }
        UnpairedItems<ObjectPattern, Shown> difference = UnpairedItems.between(expected, actual, ObjectPattern::fits);
        List<String> faults = new ArrayList<>();
        if (!difference.missing().isEmpty()) {
            faults.add(some(places(difference.missing()), "missing"));
        }
        if (!difference.extra().isEmpty()) {
            faults.add(some(squares(difference.extra()), "extra"));
        }
        boolean plain = faults.isEmpty() || expected.isEmpty() || (expected.size() == 1 && actual.size() == 1);
        if (plain) {
            return (justNamed ? "it is" : "there is " + label) + " at " + ValueWording.list(squares(actual));
        }
        return (justNamed ? "" : "as for " + label + ", ") + String.join(", and ", faults);
    }

    private String at(ObjectPattern square, List<Shown> actual, boolean justNamed) {
        long count = actual.stream().filter(square::fits).count();
        String there = condition.sprite().label() + " at " + square.place().orElseThrow();
        if (count == 0) {
            return (justNamed ? "there is none" : "there is no " + there) + "; it is at "
                    + ValueWording.list(squares(actual));
        }
        if (justNamed) {
            return count == 1 ? "there is one" : "there are " + count;
        }
        return (count == 1 ? "there is " : "there are " + count + " of ") + there;
    }

    private static String some(List<BoardPosition> positions, String state) {
        return (positions.size() == 1 ? "one is " : positions.size() + " are ") + state + " at "
                + ValueWording.list(positions);
    }

    private static List<BoardPosition> places(List<ObjectPattern> patterns) {
        return patterns.stream().map(pattern -> pattern.place().orElseThrow()).toList();
    }

    private static List<BoardPosition> squares(List<Shown> objects) {
        return objects.stream().map(BoardPosition::of).toList();
    }
}
