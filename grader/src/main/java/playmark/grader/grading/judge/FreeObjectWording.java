package playmark.grader.grading.judge;

import java.util.List;
import java.util.Optional;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.base.text.Phrases;
import playmark.stage.Shown;

/** Words for objects that move freely. Of many differences it gives one in full, and counts the rest. */
record FreeObjectWording(TickCondition.OnBoard condition, ObjectComparator comparator)
        implements BoardConditionWording {
    private static final int MOST_LISTED = 3;

    @Override
    public String wanted(boolean holding) {
        String should = holding ? " should " : " should not ";
        if (condition instanceof TickCondition.SpriteCount count) {
            return counted(count) + should + "be " + ValueWording.range(count.range());
        }
        List<ObjectPattern> patterns = condition.patterns();
        if (patterns.isEmpty()) {
            return "there should be " + (holding ? "no " : "at least one ") + label() + " on the board";
        }
        if (patterns.size() > 1) {
            return "the board" + should + "have " + (isExact() ? "exactly " : "") + "the " + patterns.size() + " "
                    + label() + " objects that the scenario lists";
        }
        String demand = describer(patterns.get(0)).demand();
        return isExact()
                ? ObjectComparator.the(condition.sprite()) + should + demand
                : (holding ? "some " : "no ") + label() + " should " + demand;
    }

    @Override
    public String seen(List<Shown> actual, boolean justNamed) {
        if (condition instanceof TickCondition.SpriteCount count) {
            List<Shown> fitting = actual.stream().filter(count.where()::fits).toList();
            return (justNamed ? "it" : counted(count)) + " is " + fitting.size()
                    + (fitting.isEmpty() ? insteadOf(count.where(), actual) : ": " + listed(fitting, count.where()));
        }
        if (actual.isEmpty()) {
            return justNamed ? "there is none on the board" : "there is no " + label() + " on the board";
        }
        List<ObjectPattern> patterns = condition.patterns();
        ObjectPattern terms = patterns.isEmpty() ? ObjectPattern.ANY : patterns.get(0);
        if (isExact() && patterns.size() == 1 && actual.size() == 1) {
            return (justNamed ? "it" : ObjectComparator.the(condition.sprite())) + " is "
                    + beside(terms, actual.get(0));
        }
        UnpairedItems<ObjectPattern, Shown> difference = UnpairedItems.between(patterns, actual, ObjectPattern::fits);
        String about = justNamed ? "" : "as for " + label() + ", ";
        if (!difference.missing().isEmpty()) {
            return about + missing(difference, actual.size());
        }
        if (isExact() && !patterns.isEmpty() && !difference.extra().isEmpty()) {
            int extra = difference.extra().size();
            return about + thereAre(extra) + " more, which should not be there: " + listed(difference.extra(), terms);
        }
        if (patterns.size() > 1) {
            return about + "all of them are there";
        }
        List<Shown> fitting = actual.stream().filter(terms::fits).toList();
        return about + thereAre(fitting.size()) + (fitting.size() == 1 ? " " : ": ") + listed(fitting, terms);
    }

    @Override
    public double distance(List<Shown> actual) {
        List<ObjectPattern> patterns =
                condition instanceof TickCondition.SpriteCount count ? List.of(count.where()) : condition.patterns();
        UnpairedItems<ObjectPattern, Shown> difference = UnpairedItems.between(patterns, actual, ObjectPattern::fits);
        if (difference.missing().isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        return difference.missing().stream()
                .mapToDouble(pattern -> describer(pattern)
                        .nearest(difference.extra())
                        .map(describer(pattern)::distance)
                        .orElse(Double.POSITIVE_INFINITY))
                .sum();
    }

    private String missing(UnpairedItems<ObjectPattern, Shown> difference, int present) {
        ObjectPattern first = difference.missing().get(0);
        Optional<Shown> nearest = describer(first).nearest(difference.extra());
        if (condition.patterns().size() == 1) {
            return (present == 1 ? "the only one is " : "the nearest of the " + present + " is ")
                    + beside(first, nearest.orElseThrow());
        }
        int missing = difference.missing().size();
        return (missing == 1 ? "the one " : missing + " are missing, such as the one ")
                + describer(first).wanted()
                + (missing == 1 ? " is missing" : "")
                + nearest.map(shown -> ". The nearest that is not listed is " + beside(first, shown))
                        .orElse("")
                + (isExact() && present != condition.patterns().size() ? ". In all you have " + present : "");
    }

    /** What comes closest to a pattern that nothing fits. */
    private String insteadOf(ObjectPattern pattern, List<Shown> actual) {
        return describer(pattern)
                .nearest(actual)
                .map(shown -> ". The nearest " + label() + " is " + beside(pattern, shown))
                .orElse("");
    }

    private String beside(ObjectPattern pattern, Shown shown) {
        return describer(pattern).of(shown) + describer(pattern).errors(shown);
    }

    private String listed(List<Shown> objects, ObjectPattern terms) {
        return String.join(
                "; ",
                Phrases.firstLines(objects.stream().map(describer(terms)::of).toList(), MOST_LISTED));
    }

    private String counted(TickCondition.SpriteCount count) {
        return ("the number of " + label() + " objects "
                        + describer(count.where()).wanted())
                .strip();
    }

    private static String thereAre(int count) {
        return count == 1 ? "there is one" : "there are " + count;
    }

    private boolean isExact() {
        return condition instanceof TickCondition.SpritesAre;
    }

    private String label() {
        return condition.sprite().label();
    }

    private ObjectDescriber describer(ObjectPattern pattern) {
        return new ObjectDescriber(pattern, comparator);
    }
}
