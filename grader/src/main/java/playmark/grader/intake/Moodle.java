package playmark.grader.intake;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names in a Moodle download: {@code Name_participant_assignsubmission_plugin[_file]}. */
final class Moodle {
    /** Those in no team hand in as the default group, which has no id. */
    private static final Pattern NAME = Pattern.compile("(?s)(.*?)(?:_(\\d++))?_assignsubmission_[a-z]++(?:_(.*))?");

    private Moodle() {}

    static Layout read(List<Node> nodes) {
        Map<Student, Bundle> bundles = new LinkedHashMap<>();
        List<Node> strays = new ArrayList<>();
        for (Node node : nodes) {
            Matcher name = NAME.matcher(node.name());
            if (name.matches()) {
                var student = new Student(name.group(1), Objects.requireNonNullElse(name.group(2), ""), "", "");
                var handin = new Handin(
                        student.lmsId().isEmpty() ? student.name() : student.lmsId(), List.of(student), false, null);
                var part = new Bundle.Part(node, Objects.requireNonNullElse(name.group(3), node.name()), 0);
                bundles.merge(student, new Bundle(handin, List.of(part)), Bundle::with);
            } else {
                strays.add(node);
            }
        }
        return new Layout(Lms.MOODLE, List.copyOf(bundles.values()), strays, List.of());
    }
}
