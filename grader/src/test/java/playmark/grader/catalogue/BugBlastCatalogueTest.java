package playmark.grader.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.compile.SourceCompiler;
import playmark.grader.input.YamlNode;

/** Keeps the shipped catalogue in step with the reference that it edits. */
class BugBlastCatalogueTest {
    private static final Path REFERENCE = Path.of("../reference/bug-blast");
    private static final Catalogue CATALOGUE = Catalogue.read(REFERENCE);
    private static final SourceCompiler COMPILER = new SourceCompiler();
    private static final Map<String, String> SOURCES = new HashMap<>();

    @BeforeAll
    static void readSources() throws IOException {
        try (Stream<Path> files = Files.list(REFERENCE.resolve("src/main/java/bugblast"))) {
            for (Path file : files.toList()) {
                SOURCES.put("bugblast/" + file.getFileName(), Files.readString(file));
            }
        }
    }

    static Stream<Named<Variant>> variants() {
        return Stream.concat(CATALOGUE.mistakes().stream().map(Mistake::variant), CATALOGUE.orders().stream())
                .map(variant -> Named.of(variant.id(), variant));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everyEntryChangesTheReferenceAndCompiles(Variant variant) {
        Map<String, String> edited = variant.applyTo(SOURCES);

        assertThat(edited).isNotEqualTo(SOURCES);
        assertThat(COMPILER.compileMain(edited).errors()).isEmpty();
    }

    @Test
    void everyMistakeNamesARuleOfTheAssignment() {
        YamlNode assignment = YamlNode.read(Path.of("../test-scenarios/bug-blast/assignment.yaml"));

        assertThat(CATALOGUE.mistakes())
                .isNotEmpty()
                .extracting(Mistake::rule)
                .isSubsetOf(assignment.get("rules").entries().keySet());
    }
}
