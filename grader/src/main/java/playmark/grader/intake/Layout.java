package playmark.grader.intake;

import java.util.ArrayList;
import java.util.List;

/** One reading of a folder's names: whose each file is. Its ids are as the export spells them, and may clash. */
record Layout(Lms lms, List<Bundle> bundles, List<Node> strays, List<String> warnings) {
    /** Whether it accounts for at least as many submissions as it leaves out, so that one odd name decides nothing. */
    boolean fits() {
        return !bundles.isEmpty()
                && bundles.size() >= strays.stream().filter(Node::isContainer).count();
    }

    Layout withStrays(List<Node> more) {
        List<Node> all = new ArrayList<>(strays);
        all.addAll(more);
        return new Layout(lms, bundles, all, warnings);
    }
}
