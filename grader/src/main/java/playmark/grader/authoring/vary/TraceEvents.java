package playmark.grader.authoring.vary;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayTrace;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** What happens in a game, wherever on the board and however long after its start. */
final class TraceEvents {
    private TraceEvents() {}

    private record Event(
            int ticksBeforeEnd,
            GameStatus status,
            List<String> sounds,
            int score,
            int lives,
            Map<String, Long> changed) {}

    static boolean areAlike(ReplayTrace one, ReplayTrace other) {
        return of(one).equals(of(other));
    }

    private static List<Event> of(ReplayTrace trace) {
        List<Frame> frames = trace.frames();
        List<Event> events = new ArrayList<>();
        for (int index = 1; index < frames.size(); index++) {
            Frame before = frames.get(index - 1);
            Frame now = frames.get(index);
            Map<String, Long> changed = now.init() || before.objects().equals(now.objects())
                    ? Map.of()
                    : Stream.concat(onlyIn(now, before), onlyIn(before, now))
                            .collect(Collectors.groupingBy(Shown::sprite, Collectors.counting()));
            if (now.status() != GameStatus.CONTINUE_GAME || !now.sounds().isEmpty() || !changed.isEmpty()) {
                events.add(new Event(
                        frames.get(frames.size() - 1).tick() - now.tick(),
                        now.status(),
                        now.sounds().stream().sorted().toList(),
                        Integer.signum(now.score() - before.score()),
                        now.lives(),
                        changed));
            }
        }
        return events;
    }

    private static Stream<Shown> onlyIn(Frame one, Frame other) {
        Set<Shown> others = new HashSet<>(other.objects());
        return one.objects().stream().filter(shown -> !others.contains(shown));
    }
}
