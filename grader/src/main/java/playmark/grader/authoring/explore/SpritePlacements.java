package playmark.grader.authoring.explore;

import java.util.List;
import playmark.grader.authoring.bless.ObjectListSpeller;
import playmark.grader.base.condition.DecimalRange;
import playmark.grader.base.condition.TickTimeline;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Shown;

/** The places and variants of one sprite's objects, in an order that does not depend on the solution. */
record SpritePlacements(List<Shown> objects, ObjectComparator comparator) {
    private static final double MILLIONTHS = 1e6;

    SpritePlacements {
        objects = objects.stream()
                .map(shown -> new Shown(0, shown.sprite(), shown.x(), shown.y(), shown.pose()))
                .sorted(TickTimeline.BY_PLACE)
                .toList();
    }

    /** Whether a scenario that lists these would accept the others. An object with no variant accepts any. */
    boolean matches(SpritePlacements actual) {
        return objects.size() == actual.objects.size()
                && (objects.equals(actual.objects)
                        || UnpairedItems.between(objects, actual.objects, this::fits)
                                        .size()
                                == 0);
    }

    private boolean fits(Shown wanted, Shown actual) {
        String variant = wanted.pose().variant();
        var written = new Shown(wanted.id(), wanted.sprite(), tidy(wanted.x()), tidy(wanted.y()));
        return comparator.together(written, actual)
                && (variant.isEmpty() || variant.equals(actual.pose().variant()));
    }

    /** Comparing rounds as spelling does, so that a scenario draws the line just where the search did. */
    private static double tidy(double value) {
        return Math.rint(value * MILLIONTHS) / MILLIONTHS;
    }

    /** As a scenario lists them. */
    String spell() {
        var speller = new ObjectListSpeller(comparator, value -> DecimalRange.spell(tidy(value)));
        return speller.list(objects, List.of("at", "variant"));
    }
}
