package playmark.grader.course.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names in a Moodle download: {@code Name_participant_assignsubmission_plugin[_file]}. */
final class MoodleLayoutReader {
    /** Those in no team hand in as the default group, which has no id. */
    private static final Pattern NAME = Pattern.compile("(?s)(.*?)(?:_(\\d++))?_assignsubmission_[a-z]++(?:_(.*))?");

    private MoodleLayoutReader() {}

    static ExportLayout read(List<ExportEntry> nodes) {
        Map<StudentIdentity, SubmissionFiles> bundles = new LinkedHashMap<>();
        List<ExportEntry> strays = new ArrayList<>();
        for (ExportEntry node : nodes) {
            Matcher name = NAME.matcher(node.name());
            if (name.matches()) {
                var student = new StudentIdentity(name.group(1), Objects.requireNonNullElse(name.group(2), ""), "", "");
                var handin = new SubmissionRef(
                        student.lmsId().isEmpty() ? student.name() : student.lmsId(), List.of(student), false, null, 0);
                var part = new SubmissionFiles.Part(node, Objects.requireNonNullElse(name.group(3), node.name()), 0);
                bundles.merge(student, new SubmissionFiles(handin, List.of(part)), SubmissionFiles::with);
            } else {
                strays.add(node);
            }
        }
        return new ExportLayout(LmsKind.MOODLE, List.copyOf(bundles.values()), strays, List.of());
    }
}
