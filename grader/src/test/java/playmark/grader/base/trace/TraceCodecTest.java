package playmark.grader.base.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playmark.engine.Frame;
import playmark.grader.fixtures.Faults;
import playmark.skeleton.GameStatus;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

class TraceCodecTest {
    private static Frame frame(int tick, List<Shown> objects) {
        return new Frame(
                tick, tick == 0, GameStatus.CONTINUE_GAME, tick, 3, 0, "é\0" + tick / 9, List.of("a"), objects);
    }

    @Test
    void objectsThatComeGoAndMoveSurviveTheRoundTrip() {
        var random = new Random(7);
        Map<Integer, Shown> screen = new TreeMap<>();
        List<Frame> frames = new ArrayList<>();
        for (int tick = 0; tick < 500; tick++) {
            screen.remove(random.nextInt(12));
            int id = random.nextInt(12);
            screen.put(id, new Shown(id, "s" + id, random.nextInt(2), random.nextInt(2) / 2.0));
            frames.add(frame(tick, List.copyOf(screen.values())));
        }
        var trace = new ReplayTrace(
                frames, Faults.thrown(500, "why", new SourceLine("A.java", 1, "f")), Map.of("s1", Set.of("A", "B")));
        assertThat(TraceCodec.unpack(TraceCodec.pack(trace))).isEqualTo(trace);
    }

    @Test
    void posesGaugesMusicAndTheOutcomeSurviveTheRoundTrip() {
        List<Frame> frames = new ArrayList<>();
        for (int tick = 0; tick < 20; tick++) {
            var pose = new Pose(2.5, tick % 3, tick / 2 * 45, tick % 2 == 0, tick < 9 ? "" : "red");
            var panel = new Panel(Map.of("time", tick / 4), tick < 7 ? "theme" : "", tick == 19 ? "won" : "");
            List<Shown> objects = List.of(new Shown(0, "ball", 1, Double.NaN, pose));
            frames.add(new Frame(tick, false, GameStatus.CONTINUE_GAME, 0, 3, 0, "", List.of(), objects, panel));
        }
        var trace = new ReplayTrace(frames, null, Map.of());
        assertThat(TraceCodec.unpack(TraceCodec.pack(trace))).isEqualTo(trace);
    }

    @Test
    void objectsThatStayAreSentOnce() {
        List<Shown> walls = IntStream.range(0, 200)
                .mapToObj(id -> new Shown(id, "wall", id, 0))
                .toList();
        List<Frame> frames =
                IntStream.range(0, 100).mapToObj(tick -> frame(tick, walls)).toList();
        int one = TraceCodec.pack(new ReplayTrace(frames.subList(0, 1), null, Map.of())).length;
        assertThat(TraceCodec.pack(new ReplayTrace(frames, null, Map.of())).length)
                .isLessThan(2 * one);
    }
}
