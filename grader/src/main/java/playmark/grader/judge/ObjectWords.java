package playmark.grader.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import playmark.grader.scenario.Condition;
import playmark.grader.scenario.Sketch;
import playmark.stage.Shown;

/** Words for objects that move freely. Of many differences it gives one in full, and counts the rest. */
record ObjectWords(Condition.OnBoard condition, Ruler ruler) implements BoardWords {
    private static final int MOST_LISTED = 3;

    @Override
    public String wanted(boolean holding) {
        String should = holding ? " should " : " should not ";
        if (condition instanceof Condition.SpriteCount count) {
            return counted(count) + should + "be " + Words.range(count.range());
        }
        List<Sketch> sketches = condition.sketches();
        if (sketches.isEmpty()) {
            return "there should be " + (holding ? "no " : "at least one ") + label() + " on the board";
        }
        if (sketches.size() > 1) {
            return "the board" + should + "have " + (isExact() ? "exactly " : "") + "the " + sketches.size() + " "
                    + label() + " objects that the scenario lists";
        }
        String demand = portrait(sketches.get(0)).demand();
        return isExact()
                ? Ruler.the(condition.sprite()) + should + demand
                : (holding ? "some " : "no ") + label() + " should " + demand;
    }

    @Override
    public String seen(List<Shown> actual, boolean justNamed) {
        if (condition instanceof Condition.SpriteCount count) {
            List<Shown> fitting = actual.stream().filter(count.where()::fits).toList();
            return (justNamed ? "it" : counted(count)) + " is " + fitting.size()
                    + (fitting.isEmpty() ? insteadOf(count.where(), actual) : ": " + listed(fitting, count.where()));
        }
        if (actual.isEmpty()) {
            return justNamed ? "there is none on the board" : "there is no " + label() + " on the board";
        }
        List<Sketch> sketches = condition.sketches();
        Sketch terms = sketches.isEmpty() ? Sketch.ANY : sketches.get(0);
        if (isExact() && sketches.size() == 1 && actual.size() == 1) {
            return (justNamed ? "it" : Ruler.the(condition.sprite())) + " is " + beside(terms, actual.get(0));
        }
        Difference<Sketch, Shown> difference = Difference.between(sketches, actual, Sketch::fits);
        String about = justNamed ? "" : "as for " + label() + ", ";
        if (!difference.missing().isEmpty()) {
            return about + missing(difference, actual.size());
        }
        if (isExact() && !sketches.isEmpty() && !difference.extra().isEmpty()) {
            int extra = difference.extra().size();
            return about + thereAre(extra) + " more, which should not be there: " + listed(difference.extra(), terms);
        }
        if (sketches.size() > 1) {
            return about + "all of them are there";
        }
        List<Shown> fitting = actual.stream().filter(terms::fits).toList();
        return about + thereAre(fitting.size()) + (fitting.size() == 1 ? " " : ": ") + listed(fitting, terms);
    }

    @Override
    public double distance(List<Shown> actual) {
        List<Sketch> sketches =
                condition instanceof Condition.SpriteCount count ? List.of(count.where()) : condition.sketches();
        Difference<Sketch, Shown> difference = Difference.between(sketches, actual, Sketch::fits);
        if (difference.missing().isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        return difference.missing().stream()
                .mapToDouble(sketch -> nearest(sketch, difference.extra())
                        .map(portrait(sketch)::distance)
                        .orElse(Double.POSITIVE_INFINITY))
                .sum();
    }

    @Override
    public String symptom(List<Shown> actual) {
        if (condition instanceof Condition.SpriteCount count) {
            return counted(count) + " is "
                    + actual.stream().filter(count.where()::fits).count();
        }
        Difference<Sketch, Shown> difference = Difference.between(condition.sketches(), actual, Sketch::fits);
        String instead = difference.missing().stream()
                .limit(MOST_LISTED)
                .map(sketch -> portrait(sketch).wanted() + " is "
                        + nearest(sketch, difference.extra())
                                .map(shown -> measured(sketch, shown))
                                .orElse("missing"))
                .collect(Collectors.joining("; "));
        return label() + ": " + difference.missing().size() + " missing, "
                + difference.extra().size() + " more; " + instead;
    }

    private String measured(Sketch sketch, Shown shown) {
        return sketch.measures().keySet().stream()
                        .map(measure -> Symptom.roughly(ruler.number(measure.in(shown)), ruler.tolerance()))
                        .collect(Collectors.joining(" "))
                + (sketch.variant() == null ? "" : " " + shown.pose().variant())
                + (sketch.mirrored() == null ? "" : " " + shown.pose().mirrored());
    }

    private String missing(Difference<Sketch, Shown> difference, int present) {
        Sketch first = difference.missing().get(0);
        Optional<Shown> nearest = nearest(first, difference.extra());
        if (condition.sketches().size() == 1) {
            return (present == 1 ? "the only one is " : "the nearest of the " + present + " is ")
                    + beside(first, nearest.orElseThrow());
        }
        int missing = difference.missing().size();
        return (missing == 1 ? "the one " : missing + " are missing, such as the one ")
                + portrait(first).wanted()
                + (missing == 1 ? " is missing" : "")
                + nearest.map(shown -> ". The nearest that is not listed is " + beside(first, shown))
                        .orElse("")
                + (isExact() && present != condition.sketches().size() ? ". In all you have " + present : "");
    }

    /** What comes closest to a sketch that nothing fits. */
    private String insteadOf(Sketch sketch, List<Shown> actual) {
        return nearest(sketch, actual)
                .map(shown -> ". The nearest " + label() + " is " + beside(sketch, shown))
                .orElse("");
    }

    private Optional<Shown> nearest(Sketch sketch, List<Shown> objects) {
        return objects.stream().min(Comparator.comparingDouble(portrait(sketch)::distance));
    }

    private String beside(Sketch sketch, Shown shown) {
        return portrait(sketch).of(shown) + portrait(sketch).errors(shown);
    }

    private String listed(List<Shown> objects, Sketch terms) {
        return objects.stream().limit(MOST_LISTED).map(portrait(terms)::of).collect(Collectors.joining("; "))
                + (objects.size() > MOST_LISTED ? "; and " + (objects.size() - MOST_LISTED) + " more" : "");
    }

    private String counted(Condition.SpriteCount count) {
        return ("the number of " + label() + " objects "
                        + portrait(count.where()).wanted())
                .strip();
    }

    private static String thereAre(int count) {
        return count == 1 ? "there is one" : "there are " + count;
    }

    private boolean isExact() {
        return condition instanceof Condition.SpritesAre;
    }

    private String label() {
        return condition.sprite().label();
    }

    private Portrait portrait(Sketch sketch) {
        return new Portrait(sketch, ruler);
    }
}
