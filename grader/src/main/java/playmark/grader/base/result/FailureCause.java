package playmark.grader.base.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bug, as far as the evidence tells, and the scenarios that it fails.
 *
 * @param checks their ids; the first is the one that shows it best
 * @param points what they lost
 * @param file the name of the source file in which to look, or null
 * @param proved whether an edit at that line mended these checks, and broke none
 * @param mistake the id of the known mistake that it is, or null
 */
public record FailureCause(
        String rule,
        List<String> checks,
        double points,
        @Nullable String file,
        @Nullable Integer line,
        boolean proved,
        @Nullable String mistake) {}
