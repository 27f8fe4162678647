package playmark.grader.base.install;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.io.DataInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.fixtures.Shell;

/** The built jar, in surroundings that are not a developer's. */
@Tag("kit")
class BuiltJarTest {
    private static final String JAR =
            CHECKOUT.resolve("grader/target/playmark.jar").toString();
    private static final String JAVA = InstallationPaths.java().toString();
    private static final int JAVA_8_CLASSES = 52;

    @TempDir
    private Path home;

    @ParameterizedTest
    @ValueSource(
            strings = {"grade .", "grade-class . --out ../results", "play --no-open", "publish autolab --out a.zip"})
    void aJreIsToldThatAJdkIsNeededAndNothingIsGraded(String arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(JAVA, "--limit-modules", "java.se", "-jar", JAR));
        command.addAll(List.of(arguments.split(" ", -1)));

        assertThat(Shell.run(3, home, command.toArray(String[]::new)))
                .startsWith("playmark: needs a JDK")
                .hasLineCount(1);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void java8CanLoadTheEntryPoint() throws Exception {
        try (var jar = new JarFile(JAR)) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            var in = new DataInputStream(jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class")));
            in.skipNBytes(Integer.BYTES + Short.BYTES);

            assertThat(in.readUnsignedShort()).isEqualTo(JAVA_8_CLASSES);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anAsciiLocaleIsMendedByTheLauncherAndExplainedByTheJar() throws Exception {
        Path folder = Files.createDirectory(home.resolve("année 2"));
        Files.copy(CHECKOUT.resolve("levels/bug-blast/level00.dat"), folder.resolve("level00.dat"));

        assertThat(Shell.run(
                        0,
                        folder,
                        "env",
                        "LC_ALL=C",
                        CHECKOUT.resolve("playmark").toString(),
                        "lint",
                        "."))
                .contains("no problems");
        assertThat(Shell.run(2, folder, "env", "LC_ALL=C", JAVA, "-jar", JAR, "lint", "."))
                .contains("Use a UTF-8 locale");
    }

    @Test
    void helpInAPipeHasNoColour() throws Exception {
        assertThat(Shell.run(0, home, "env", "CLICOLOR=1", "TERM=xterm", JAVA, "-jar", JAR, "--help"))
                .contains("Usage:")
                .doesNotContain("\033");
    }
}
