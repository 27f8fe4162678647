package playmark.grader;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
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

    /** So what runs in a worker, which is of the first two, never meets the answers. */
    @Test
    void eachAreaUsesOnlyThoseBeforeIt() {
        List<String> areas =
                List.of("base", "sandbox", "assignment", "grading", "feedback", "course", "authoring", "app");
        LayeredArchitecture layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitectureIgnoring(
                        resideOutsideOfPackage("playmark.grader..").or(resideInAPackage("playmark.grader.start")));
        for (String area : areas) {
            layers = layers.layer(area).definedBy(graderPackages(area));
        }
        layers = layers.whereLayer(areas.get(0)).mayNotAccessAnyLayer();
        for (int i = 1; i < areas.size(); i++) {
            layers = layers.whereLayer(areas.get(i))
                    .mayOnlyAccessLayers(areas.subList(0, i).toArray(String[]::new));
        }
        layers.check(CODE);
    }

    @Test
    void noTwoClassesOfTheGraderShareAName() {
        assertThat(CODE.that(resideInAPackage("playmark.grader..")).stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "grading.intake,  sandbox grading.judge",
        "sandbox.compile, sandbox.replay",
        "grading.judge,   sandbox",
        "assignment,      sandbox",
        "authoring,       course"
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
        "picocli,                     app.cli",
        "org.jline,                   app.play",
        "com.sun.net.httpserver,      app.web",
        "me.tongfei,                  app.cli",
        "com.github.difflib,          authoring.bless",
        "org.snakeyaml,               base.read",
        "com.fasterxml,               feedback.report course authoring.platform app.play app.mark",
        "com.github.mustachejava,     feedback.html authoring.publish",
        "com.ezylang,                 assignment.figures",
        "org.commonmark,              assignment",
        "org.apache.commons.csv,      base.csv",
        "com.tngtech,                 assignment.designrules",
        "org.jacoco,                  sandbox.studenttests",
        "org.junit,                   sandbox.studenttests",
        "org.mockito,                 sandbox.studenttests",
        "org.objectweb,               base.bytecode sandbox.compile sandbox.rewrite sandbox.profile sandbox.faults sandbox.studenttests assignment.designrules",
        "org.pitest,                  sandbox.faults",
        "org.eclipse.jgit,            course.export",
        "org.tukaani,                 grading.intake",
        "org.apache.commons.compress, grading.intake course.export base.install base.write"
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
