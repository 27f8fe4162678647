package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.io.file.PathUtils;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.fixtures.Bundled;
import playmark.grader.fixtures.Damage;
import playmark.grader.fixtures.Packing;

class GeneratorNeverCrashesTest {
    @Provide
    Arbitrary<Damage> damage() {
        return Damage.any();
    }

    @Provide
    Arbitrary<Bundled> games() {
        return Arbitraries.of(Bundled.all());
    }

    @Property(seed = "8", tries = 100)
    void aDamagedGeneratorIsReadOrRefused(@ForAll("games") Bundled game, @ForAll("damage") Damage damage)
            throws IOException {
        Path temp = Files.createTempDirectory("playmark");
        try {
            Packing.file(
                    temp.resolve("generator.yaml"),
                    damage.to(TextFileReader.read(game.assignment().generator())));
            String text = TextFileReader.read(game.assignment().file())
                    .replace("../../reference/" + game.id(), ".")
                    .replace("../..", CHECKOUT.toString());
            Assignment assignment = AssignmentReader.read(Packing.file(temp.resolve(Assignment.FILE_NAME), text));

            Throwable thrown = catchThrowable(() -> GeneratorFileReader.read(assignment));

            if (thrown != null) {
                assertThat(thrown).isInstanceOf(InputException.class);
            }
        } finally {
            PathUtils.deleteDirectory(temp);
        }
    }
}
