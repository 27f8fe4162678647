package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import playmark.grader.base.write.TemporaryFolder;

class DrawnTermsTest {

    /** Earlier runs have older work, parts of the class and another policy. The last work arrives in pieces, in any order. */
    @Property(tries = 60, seed = "2026", shrinking = ShrinkingMode.OFF)
    void theUploadHoldsExactlyTheGradesThatTheFinalInputsSettle(@ForAll long seed) {
        var dice = new Random(seed);
        var drawn = new DrawnTerm(dice);
        List<DrawnTerm.Version> last = drawn.exportAfter(drawn.versions.size());
        Assume.that(!drawn.isRefused());
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            var term = new ScriptedClass(scratch.folder());
            for (int run = dice.nextInt(3); run > 0; run--) {
                List<DrawnTerm.Version> earlier = drawn.exportAfter(1 + dice.nextInt(drawn.versions.size()));
                drawn.writePolicy(term, earlier, false);
                grade(term, earlier.subList(dice.nextInt(earlier.size()), earlier.size()));
            }
            Collections.shuffle(last, dice);
            int cut = dice.nextInt(last.size());
            if (cut > 0) {
                drawn.writePolicy(term, last, false);
                grade(term, last.subList(0, cut));
            }
            drawn.writePolicy(term, last, true);
            grade(term, last.subList(cut, last.size()));

            assertThat(term.uploaded()).as("%s", drawn.versions).isEqualTo(drawn.settledGrades());
        }
    }

    private static void grade(ScriptedClass term, List<DrawnTerm.Version> export) {
        term.grade(export.stream()
                .flatMap(version -> Stream.of(version.fileName(), version.text()))
                .toArray(String[]::new));
    }
}
