package playmark.grader;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.engine.Game;

class LayeringTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-test/"))
            .importPackages("playmark");

    private static String[] graderPackages(String names) {
        return Arrays.stream(names.split(" +"))
                .map(name -> "playmark.grader." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("playmark.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void nothingUsesSwingOrAwt() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "java.awt..")
                .check(CODE);
    }

    @Test
    void theGraderAndTheCoreNameNoGame() throws IOException {
        for (Game game : Game.all()) {
            noClasses()
                    .that()
                    .resideOutsideOfPackage(game.studentPackage() + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game.studentPackage() + "..")
                    .check(CODE);
            try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    assertThat(Files.readString(file).toLowerCase(Locale.ROOT))
                            .as(file.toString())
                            .doesNotContain(List.of(game.id(), game.title().toLowerCase(Locale.ROOT)));
                }
            }
        }
    }

    @Test
    void whatRunsInAWorkerNeverMeetsTheAnswers() {
        noClasses()
                .that()
                .resideInAnyPackage(graderPackages("compile guard replay trace unittests worker"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(graderPackages("assignment scenario judge catalogue"))
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "intake,  compile replay judge report grading",
        "compile, replay judge report grading",
        "replay,  judge report grading",
        "judge,   replay worker report grading"
    })
    void aStageKnowsNothingOfThoseAfterIt(String stage, String later) {
        noClasses()
                .that()
                .resideInAnyPackage(graderPackages(stage))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(graderPackages(later))
                .check(CODE);
    }

    @ParameterizedTest
    @CsvSource({
        "picocli,               cli",
        "org.jline,             cli play",
        "com.sun.net.httpserver, play",
        "me.tongfei,            cli",
        "com.github.difflib,    bless",
        "org.snakeyaml,         input",
        "com.fasterxml,         report platform classrun",
        "com.github.mustachejava, page",
        "org.apache.commons.csv, table",
        "com.tngtech,           design",
        "org.jacoco,            unittests",
        "org.junit,             unittests",
        "org.mockito,           unittests",
        "org.objectweb,         compile guard design unittests audit",
        "org.pitest,            audit",
        "org.tukaani,           intake",
        "org.apache.commons.compress, intake install output"
    })
    void aLibraryStaysBehindThePackagesThatNeedIt(String library, String users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(graderPackages(users))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CODE);
    }
}
