package playmark.grader.assignment.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.BugBlastFixtures;

class VariantCatalogueTest {
    private static final String EDITS = "edits:\n  - {file: A.java, find: one, replace: two}\n";

    @TempDir
    Path reference;

    private void write(String name, String text) throws IOException {
        Path file = reference.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static SourceEdit edit(String file, String find, String replace) {
        return new SourceEdit(file, find, replace, "m.yaml", 7);
    }

    private static ReferenceVariant variant(SourceEdit... edits) {
        return new ReferenceVariant("m", "M", List.of(edits));
    }

    @Test
    void missingFoldersMeanEmptyLists() {
        assertThat(VariantCatalogue.read(reference, NamedFigures.NONE))
                .isEqualTo(new VariantCatalogue(List.of(), List.of()));
    }

    @ParameterizedTest
    @CsvSource({"mistakes/m.yaml, 'rule: r\nhint: h'", "orders/m.yaml, ''"})
    void format1IsReadAndANewerOneIsRefused(String file, String more) throws IOException {
        write(file, "format: 1\ntitle: T\n" + EDITS + more);
        assertThat(VariantCatalogue.read(reference, NamedFigures.NONE))
                .isNotEqualTo(new VariantCatalogue(List.of(), List.of()));

        write(file, "novelty: 1\nformat: 2");
        assertThatThrownBy(() -> VariantCatalogue.read(reference, NamedFigures.NONE))
                .hasMessageContaining("m.yaml:2: format 2 needs a newer");
    }

    @Test
    void entriesAreNamedAndSortedByTheirFiles() throws IOException {
        write("mistakes/slow.yaml", "title: Slow\nrule: a.b\nhint: >\n  Count\n  again.\n" + EDITS);
        write("orders/2-b.yml", "title: B\n" + EDITS);
        write("orders/1-a.yaml", "title: A\n" + EDITS);
        write("orders/._1-a.yaml", "[");
        write("orders/notes.txt", "[");

        VariantCatalogue catalogue = VariantCatalogue.read(reference, NamedFigures.NONE);

        assertThat(catalogue.orders()).extracting(ReferenceVariant::id).containsExactly("1-a", "2-b");
        CatalogueMistake slow = catalogue.mistakes().get(0);
        assertThat(List.of(slow.variant().id(), slow.variant().title(), slow.rule(), slow.hint()))
                .containsExactly("slow", "Slow", "a.b", "Count again.");
        assertThat(slow.variant().applyTo(Map.of("A.java", "one"))).isEqualTo(Map.of("A.java", "two"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            title: A   | edits: []                                      | :2: 'edits' needs at least one edit
            title:     | edits: [{file: A.java, find: a, replace: b}]   | :1: 'title' must not be empty
            title: A   | edits: [{file: A.java, find: '', replace: b}]  | :2: 'find' must not be empty
            title: A   | edits: [{file: A.java, find: a}]               | needs 'replace'
            title: A   | hint: Only mistakes have one                   | a.yaml:2:
            """)
    void aBadEntryIsReportedAtItsLine(String first, String second, String message) throws IOException {
        write("orders/a.yaml", first + "\n" + second + "\n");

        assertThatThrownBy(() -> VariantCatalogue.read(reference, NamedFigures.NONE))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileInPlaceOfAFolderIsRefused() throws IOException {
        write("mistakes", "");

        assertThatThrownBy(() -> VariantCatalogue.read(reference, NamedFigures.NONE))
                .hasMessageEndingWith("mistakes: is a file, not a folder");
    }

    @Test
    void anEditThatNoLongerFitsPointsToItsYaml() throws IOException {
        write("orders/a.yaml", "title: A\n" + EDITS);
        ReferenceVariant order =
                VariantCatalogue.read(reference, NamedFigures.NONE).orders().get(0);

        assertThatThrownBy(() -> order.applyTo(Map.of("A.java", "three")))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("a.yaml:3: the text to find is not in A.java");
    }

    @Test
    void editsApplyInOrderAsPlainTextToTheNamedFileAlone() {
        ReferenceVariant variant = variant(edit("Zumi.java", "a.\nb", "$1"), edit("Zumi.java", "$1;", "c"));

        assertThat(variant.applyTo(Map.of("game/Zumi.java", "a.\r\nb;", "game/SimpleZumi.java", "a.\nb;")))
                .isEqualTo(Map.of("game/Zumi.java", "c", "game/SimpleZumi.java", "a.\nb;"));
    }

    @ParameterizedTest
    @CsvSource({
        "Gone.java, a, Gone.java",
        "A.java, b, 'could be any of x/A.java, y/A.java'",
        "x/A.java, aa, more than once"
    })
    void anEditMustNameExactlyOnePlace(String file, String find, String cause) {
        assertThatThrownBy(() -> variant(edit(file, find, "")).applyTo(Map.of("x/A.java", "aaa", "y/A.java", "b")))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("m.yaml:7: ")
                .hasMessageContaining(cause);
    }

    @Test
    void anAssignmentWithNoFiguresGoesWithoutTheMistakesThatNeedThem() {
        VariantCatalogue borrowed =
                VariantCatalogue.read(BugBlastFixtures.CHECKOUT.resolve("reference/bug-blast"), NamedFigures.NONE);

        assertThat(borrowed.mistakes())
                .map(mistake -> mistake.variant().id())
                .contains("negative-bonus")
                .doesNotContain("complex-pays-100");
    }
}
