package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.grading.intake.SubmissionReader;

/** Searches a kit for what students must not have. */
final class Secrets {
    private Secrets() {}

    static void assertNoneIn(byte[] kit, ScenarioSuite suite) {
        Map<String, String> starter =
                SubmissionReader.read(suite.assignment().starter()).main();
        Map<String, String> reference =
                SubmissionReader.read(suite.assignment().requireReference()).main();
        List<String> names = new ArrayList<>(List.of("playthrough", "assignments/", "/mistakes/", "/orders/"));
        List<String> texts = new ArrayList<>(List.of("repo.maven.", "repo1.maven.", "registry.npmjs."));
        reference.forEach((path, source) -> {
            names.add("/" + path.replace(".java", starter.containsKey(path) ? ".class" : "."));
            texts.add(source);
        });
        suite.entries().stream().filter(entry -> entry.scenario().hidden()).forEach(entry -> {
            names.add("/" + entry.id() + ".");
            // A hidden scenario's id or title may be the start of a visible one's.
            for (String text : List.of(entry.id(), entry.scenario().title())) {
                if (suite.entries().stream()
                        .filter(other -> !other.scenario().hidden())
                        .noneMatch(other -> (other.id() + other.scenario().title()).contains(text))) {
                    texts.add(text);
                }
            }
        });
        Map<String, byte[]> files = Kits.opened("kit.zip", kit);
        assertThat(files.keySet())
                .anyMatch(path -> path.endsWith(".jar!/playmark/grader/grading/judge/ScenarioJudge.class"))
                .anyMatch(path -> path.endsWith("answers.bin!"));
        Pattern library = Pattern.compile(".*\\.jar!/(?!playmark/).*\\.class");
        files.forEach((path, bytes) -> {
            assertThat(names).as(path).noneMatch(path::contains);
            if (!library.matcher(path).matches()) {
                String content = new String(bytes, StandardCharsets.UTF_8);
                assertThat(texts).as(path).noneMatch(content::contains);
            }
        });
    }
}
