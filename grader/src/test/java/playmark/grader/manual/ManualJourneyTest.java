package playmark.grader.manual;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Shell;
import playmark.grader.manual.Steps.Step;

/** Follows each page of the manual with the real launcher, in a folder that serves as both home and checkout. */
@Tag("kit")
class ManualJourneyTest {
    /** Each command has a shell of its own, so the folder that one ends in is handed to the next. */
    private static final String SCRIPT = """
            export HOME="$PWD"
            [ ! -f .folder ] || cd "$(cat .folder)" || exit 99
            trap 'pwd >"$HOME/.folder"' EXIT
            eval "$1" </dev/null
            """;

    private static final List<String> LINKED = List.of("playmark", "reference", "levels");

    /** Two pages at a time, since most commands keep only one core busy. */
    @TestFactory
    List<DynamicTest> aPagesCommandsWorkInOrder(@TempDir Path homes) {
        ExecutorService readers = Executors.newFixedThreadPool(2);
        List<DynamicTest> tests = new ArrayList<>();
        for (Page page : Page.manual()) {
            List<String> commands = page.commands().stream()
                    .filter(command -> !Steps.NOT_RUN.containsKey(command))
                    .toList();
            if (!commands.isEmpty()) {
                Future<?> followed = readers.submit(() -> {
                    follow(commands, Files.createTempDirectory(homes, "home"));
                    return null;
                });
                tests.add(dynamicTest(page.name(), followed::get));
            }
        }
        readers.shutdown();
        return tests;
    }

    private static void follow(List<String> commands, Path home) throws Exception {
        for (String name : LINKED) {
            Files.createSymbolicLink(home.resolve(name), CHECKOUT.resolve(name));
        }
        try {
            for (String command : commands) {
                Step step = Steps.SPECIAL.getOrDefault(command, Step.PLAIN);
                assertThatCode(() -> {
                            step.before().in(home);
                            step.after().check(home, Shell.run(step.exit(), home, "sh", "-c", SCRIPT, "sh", command));
                        })
                        .as(command)
                        .doesNotThrowAnyException();
            }
        } finally {
            // JUnit warns of each link that it has to delete.
            for (String name : LINKED) {
                Files.delete(home.resolve(name));
            }
        }
    }
}
