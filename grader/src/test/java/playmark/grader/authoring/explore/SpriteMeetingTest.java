package playmark.grader.authoring.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.Pond.duck;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Pond;
import playmark.stage.Pose;
import playmark.stage.Shown;

class SpriteMeetingTest {
    private static final Shown BOAT = new Shown(0, "boat", 50, 10, new Pose(10, 10, 0, false, ""));

    /** A duck 4 wide is at these places, one a tick, and then gone. The boat's side is at x = 45. */
    private static List<SpriteMeeting> meetingsOfADuckAt(double... places) {
        List<Frame> frames = new ArrayList<>();
        for (double x : places) {
            frames.add(Pond.frame(frames.size(), Pond.bread(0), BOAT, duck(1, x, 10, "")));
        }
        frames.add(Pond.frame(frames.size(), Pond.bread(0), BOAT));
        frames.add(Pond.frame(frames.size(), Pond.bread(0), BOAT));
        return new SpriteMeetingFinder(Pond.GAME).allIn(frames);
    }

    @Test
    void twoObjectsMeetOnceAndFromBothSides() {
        assertThat(meetingsOfADuckAt(40, 44, 46))
                .extracting(SpriteMeeting::name, SpriteMeeting::frame, SpriteMeeting::survives)
                .containsExactly(tuple("duck meets boat", 1, true), tuple("boat meets duck", 1, true));
    }

    @Test
    void anObjectThatGoesMeetsWhatItsNextStepWouldReach() {
        assertThat(meetingsOfADuckAt(30, 40))
                .extracting(SpriteMeeting::name, SpriteMeeting::survives)
                .containsExactly(tuple("duck meets boat", false), tuple("boat meets duck", true));
        assertThat(meetingsOfADuckAt(37, 40)).as("touching is not meeting").isEmpty();
    }

    @Test
    void steeredGamesHaveMoreKindsOfMeetingAndDependOnlyOnTheSeed() {
        Assignment assignment = BugBlastFixtures.SUITE.assignment();
        var correct = new CorrectSolutions(assignment, WORKERS);
        Function<List<ReplayScript>, List<ReplayTrace>> reference =
                scripts -> correct.replay(correct.reference(), scripts);
        var finder = new SpriteMeetingFinder(assignment.game());
        List<ReplayScript> plain =
                GeneratorFileReader.read(assignment)
                        .games(0, IntStream.range(0, 200).boxed().toList(), reference)
                        .stream()
                        .map(RandomGameGenerator.Generated::script)
                        .toList();

        List<SteeredGameSource.Dealt> steered = new SteeredGameSource(assignment, 0, reference).next(200);

        Set<String> plainKinds = reference.apply(plain).stream()
                .flatMap(trace -> finder.allIn(trace.frames()).stream())
                .map(SpriteMeeting::name)
                .collect(Collectors.toSet());
        assertThat(steered.stream()
                        .flatMap(game -> game.meetings().stream())
                        .map(SpriteMeeting::name)
                        .distinct())
                .hasSizeGreaterThan(plainKinds.size());
        var inBatches = new SteeredGameSource(assignment, 0, reference);
        assertThat(inBatches.next(15)).isEqualTo(steered.subList(0, 15));
        assertThat(inBatches.next(5)).isEqualTo(steered.subList(15, 20));
    }
}
