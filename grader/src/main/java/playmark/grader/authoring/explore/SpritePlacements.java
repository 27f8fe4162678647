package playmark.grader.authoring.explore;

import java.util.List;
import java.util.stream.Collectors;
import playmark.grader.assignment.scenario.DecimalRange;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.grader.grading.judge.UnpairedItems;
import playmark.stage.Shown;

/** The places and variants of one sprite's objects on a free board. Two are equal if they agree within the tolerance. */
record SpritePlacements(List<Shown> objects, ObjectComparator ruler) {
    private static final double MILLIONTHS = 1e6;

    @Override
    public boolean equals(Object other) {
        return other instanceof SpritePlacements crowd
                && objects.size() == crowd.objects.size()
                && (objects.equals(crowd.objects)
                        || UnpairedItems.between(objects, crowd.objects, this::fits)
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
        return objects.stream()
                .sorted(ObjectComparator.BY_PLACE)
                .map(SpritePlacements::spell)
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private static String spell(Shown shown) {
        String place = "[" + DecimalRange.spell(tidy(shown.x())) + ", " + DecimalRange.spell(tidy(shown.y())) + "]";
        return shown.pose().variant().isEmpty()
                ? place
                : "{at: " + place + ", variant: " + shown.pose().variant() + "}";
    }
}
