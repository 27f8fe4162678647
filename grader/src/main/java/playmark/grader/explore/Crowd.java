package playmark.grader.explore;

import java.util.List;
import java.util.stream.Collectors;
import playmark.grader.judge.Difference;
import playmark.grader.judge.Ruler;
import playmark.grader.scenario.Interval;
import playmark.stage.Shown;

/** The places and variants of one sprite's objects on a free board. Two are equal if they agree within the tolerance. */
record Crowd(List<Shown> objects, Ruler ruler) {
    private static final double MILLIONTHS = 1e6;

    @Override
    public boolean equals(Object other) {
        return other instanceof Crowd crowd
                && objects.size() == crowd.objects.size()
                && (objects.equals(crowd.objects)
                        || Difference.between(objects, crowd.objects, this::fits)
                                        .size()
                                == 0);
    }

    @Override
    public int hashCode() {
        return objects.size();
    }

    private boolean fits(Shown wanted, Shown actual) {
        String variant = wanted.pose().variant();
        var written = new Shown(wanted.id(), wanted.sprite(), tidy(wanted.x()), tidy(wanted.y()));
        return ruler.together(written, actual)
                && (variant.isEmpty() || variant.equals(actual.pose().variant()));
    }

    /** Comparing rounds as spelling does, so that a scenario draws the line just where the search did. */
    private static double tidy(double value) {
        return Math.rint(value * MILLIONTHS) / MILLIONTHS;
    }

    /** As a scenario lists them. */
    String spell() {
        return objects.stream().sorted(Ruler.BY_PLACE).map(Crowd::spell).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String spell(Shown shown) {
        String place = "[" + Interval.spell(tidy(shown.x())) + ", " + Interval.spell(tidy(shown.y())) + "]";
        return shown.pose().variant().isEmpty()
                ? place
                : "{at: " + place + ", variant: " + shown.pose().variant() + "}";
    }
}
