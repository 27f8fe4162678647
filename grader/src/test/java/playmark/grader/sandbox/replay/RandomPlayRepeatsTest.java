package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import playmark.engine.Game;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.Bundled;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Setup;

class RandomPlayRepeatsTest {
    private static final int TICKS = 120;

    private final Map<String, RunnableSolution> references = new HashMap<>();

    /** Each try plays every game, from the start of one of its scenarios but with a free seed. */
    @Provide
    Arbitrary<List<ReplayScript>> plays() {
        return Combinators.combine(Bundled.all().stream()
                        .map(RandomPlayRepeatsTest::playsOf)
                        .toList())
                .as(List::copyOf)
                .withoutEdgeCases();
    }

    private static Arbitrary<ReplayScript> playsOf(Bundled bundled) {
        List<Setup> starts = bundled.suite().entries().stream()
                .map(entry -> entry.scenario().script().setup())
                .toList();
        return Combinators.combine(
                        Arbitraries.of(starts),
                        Arbitraries.longs(),
                        inputsOf(bundled.assignment().game()).list().ofSize(TICKS))
                .as((start, seed, inputs) -> new ReplayScript(
                        new Setup(start.files(), start.level(), start.lives(), seed, DiceScript.NONE, start.options()),
                        inputs));
    }

    private static Arbitrary<Input> inputsOf(Game game) {
        Arbitrary<List<String>> keys = game.keys().isEmpty()
                ? Arbitraries.just(List.of())
                : Arbitraries.of(game.keys()).list().uniqueElements().ofMaxSize(2);
        Arbitrary<Optional<Input.Pointer>> pointers = Combinators.combine(
                        Arbitraries.doubles().between(0, game.board().width()),
                        Arbitraries.doubles().between(0, game.board().height()),
                        Arbitraries.of(true, false))
                .as(Input.Pointer::new)
                .optional(game.board().grid() ? 0 : 0.9);
        return Combinators.combine(keys, keys, pointers)
                .as((pressed, held, pointer) -> new Input(pressed, held, pointer.orElse(null)));
    }

    @Property(seed = "8", tries = 10, shrinking = ShrinkingMode.OFF)
    void theSameSeedAndInputsGiveTheSameTraceWhateverRanBetween(@ForAll("plays") List<ReplayScript> plays) {
        for (int i = 0; i < plays.size(); i++) {
            Bundled game = Bundled.all().get(i);
            ReplayScript play = plays.get(i);
            ReplayScript other =
                    new ReplayScript(play.setup().withSeed(play.setup().seed() + 1), play.inputs());
            RunnableSolution reference = references.computeIfAbsent(
                    game.id(), id -> PlayableSolutionBuilder.build(WORKERS, id, game.reference()));

            List<ReplayTrace> traces =
                    WORKERS.replay(reference, game.assignment().limits(), List.of(play, other, play));

            assertThat(traces.get(0).fault()).as(game.id()).isNull();
            assertThat(traces.get(0).frames()).as(game.id()).isNotEmpty();
            assertThat(traces.get(2)).as(game.id()).isEqualTo(traces.get(0));
        }
    }
}
