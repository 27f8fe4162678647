package playmark.grader.authoring.kit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import playmark.grader.assignment.Milestone;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.report.AsciiJsonWriter;
import playmark.grader.grading.CheckSelection;

/** Writes a JUnit method for each visible check. Unlike a dynamic test, a method can be run alone from any tool. */
final class JunitCheckGenerator {
    private final ScenarioSuite suite;
    private final Set<String> names = new HashSet<>();

    private JunitCheckGenerator(ScenarioSuite suite) {
        this.suite = suite;
    }

    /** The source texts by file name. */
    static Map<String, String> of(ScenarioSuite suite, String checkerPath) {
        return Map.of(
                "Checker.java",
                StudentKitBuilder.fill("Checker.java.txt", Map.of("checker", checkerPath)),
                "ScenariosTest.java",
                new JunitCheckGenerator(suite).testClass("ScenariosTest", RubricPart.BEHAVIOUR),
                "DesignTest.java",
                new JunitCheckGenerator(suite).testClass("DesignTest", RubricPart.DESIGN));
    }

    /** What {@code -Dgroups} can choose: the milestones in their order, and then the rest. */
    static List<String> tags(ScenarioSuite suite) {
        var sources = new JunitCheckGenerator(suite);
        Set<String> used = Stream.of(RubricPart.BEHAVIOUR, RubricPart.DESIGN)
                .flatMap(part -> sources.visible(part).stream())
                .map(sources::tag)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Stream<String> milestones = suite.assignment().milestones().stream().map(milestone -> asTag(milestone.id()));
        return Stream.concat(milestones.filter(used::contains), used.stream())
                .distinct()
                .toList();
    }

    private List<ScoredCheck> visible(RubricPart part) {
        return CheckSelection.ALL.checksOf(suite).stream()
                .filter(check -> check.part() == part && !check.hidden())
                .toList();
    }

    private String testClass(String name, RubricPart part) {
        List<Map<String, Object>> methods = new ArrayList<>();
        for (ScoredCheck check : visible(part)) {
            // A string in ASCII JSON is a Java literal too.
            methods.add(Map.of(
                    "order", methods.size() + 1,
                    "tag", tag(check),
                    "title",
                            AsciiJsonWriter.of(check.id() + ": " + check.title().replaceAll("\\p{Cntrl}", " ")),
                    "method", methodName(check.id()),
                    "call", check.maxScore() > 0 ? "require" : "advise",
                    "id", AsciiJsonWriter.of(check.id())));
        }
        return StudentKitBuilder.fill("Test.java.txt", Map.of("name", name, "checks", methods));
    }

    private String tag(ScoredCheck check) {
        return asTag(suite.entries().stream()
                .filter(entry -> entry.id().equals(check.id()))
                .flatMap(entry -> suite.assignment().milestones().stream().skip(suite.milestoneOf(entry)))
                .map(Milestone::id)
                .findFirst()
                .orElse(check.part().name().toLowerCase(Locale.ROOT)));
    }

    private static String asTag(String id) {
        return id.replaceAll("[^\\w.-]", "-");
    }

    /** {@code door/opens-once} becomes {@code door_opens_once}. */
    private String methodName(String id) {
        String plain = id.replaceAll("\\W", "_");
        String stem = SourceVersion.isName(plain) && plain.contains("_") ? plain : "check_" + plain;
        String name = stem;
        for (int n = 2; !names.add(name); n++) {
            name = stem + "_" + n;
        }
        return name;
    }
}
