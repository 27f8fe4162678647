package playmark.grader.course.export;

import java.util.ArrayList;
import java.util.List;

/** One reading of a folder's names: whose each file is. Its ids are as the export spells them, and may clash. */
record ExportLayout(LmsKind lms, List<SubmissionFiles> bundles, List<ExportEntry> strays, List<String> warnings) {
    /** Whether it accounts for at least as many submissions as it leaves out, so that one odd name decides nothing. */
    boolean fits() {
        return !bundles.isEmpty()
                && bundles.size()
                        >= strays.stream().filter(ExportEntry::isContainer).count();
    }

    ExportLayout withStrays(List<ExportEntry> more) {
        List<ExportEntry> all = new ArrayList<>(strays);
        all.addAll(more);
        return new ExportLayout(lms, bundles, all, warnings);
    }
}
