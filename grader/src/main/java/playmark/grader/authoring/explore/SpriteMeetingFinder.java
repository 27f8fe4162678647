package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/**
 * Finds where objects come to overlap in a trace, taking each for an upright box. An object that goes in the tick of
 * a meeting is never seen to overlap, so it counts where it was last, and on a free board a step further too.
 */
public final class SpriteMeetingFinder {
    private final Game game;
    private final Set<String> graded;

    /** An object in one tick, with the step that it would have taken if it has gone. */
    private record Participant(Shown shown, boolean survives, boolean changed, double stepX, double stepY) {
        boolean overlaps(Participant other, double tolerance) {
            double apartX = Math.abs(shown.x() + stepX / 2 - other.shown.x() - other.stepX / 2);
            double apartY = Math.abs(shown.y() + stepY / 2 - other.shown.y() - other.stepY / 2);
            return apartX + tolerance < (width() + other.width()) / 2
                    && apartY + tolerance < (height() + other.height()) / 2;
        }

        private double width() {
            return shown.pose().width() + Math.abs(stepX);
        }

        private double height() {
            return shown.pose().height() + Math.abs(stepY);
        }
    }

    public SpriteMeetingFinder(Game game) {
        this.game = game;
        this.graded = game.gradedSprites().stream().map(Game.Look::id).collect(Collectors.toSet());
    }

    /** The first meeting of any two objects. The last tick is left out unless it ends the game, since nothing shows what came of it. */
    public List<SpriteMeeting> allIn(List<Frame> frames) {
        List<SpriteMeeting> meetings = new ArrayList<>();
        Set<List<Integer>> met = new HashSet<>();
        for (int index = 1; index < frames.size(); index++) {
            Frame frame = frames.get(index);
            boolean isLast = index + 1 == frames.size();
            if (frame.init()
                    || (isLast && !endsBoard(frame))
                    || frame.objects().equals(frames.get(index - 1).objects())) {
                continue;
            }
            boolean endsBoard = endsBoard(frame) || endsBoard(frames.get(index + 1));
            List<Participant> all = participants(frames, index);
            for (Participant one : all.stream().filter(Participant::changed).toList()) {
                for (Participant other : all) {
                    int oneId = one.shown().id();
                    int otherId = other.shown().id();
                    if (oneId != otherId
                            && one.overlaps(other, game.board().tolerance())
                            && met.add(List.of(Math.min(oneId, otherId), Math.max(oneId, otherId)))) {
                        meetings.add(new SpriteMeeting(
                                index, one.shown(), other.shown().sprite(), one.survives(), endsBoard));
                        meetings.add(new SpriteMeeting(
                                index, other.shown(), one.shown().sprite(), other.survives(), endsBoard));
                    }
                }
            }
        }
        return meetings;
    }

    private static boolean endsBoard(Frame frame) {
        return frame.endsGame() || frame.status() != GameStatus.CONTINUE_GAME;
    }

    private List<Participant> participants(List<Frame> frames, int index) {
        Map<Integer, Shown> before = byId(frames.get(index - 1));
        List<Participant> all = new ArrayList<>();
        byId(frames.get(index))
                .forEach((id, now) -> all.add(new Participant(now, true, !now.equals(before.remove(id)), 0, 0)));
        Map<Integer, Shown> earlier =
                index < 2 || game.board().grid() || before.isEmpty() ? Map.of() : byId(frames.get(index - 2));
        before.forEach((id, gone) -> {
            Shown from = earlier.getOrDefault(id, gone);
            all.add(new Participant(gone, false, true, gone.x() - from.x(), gone.y() - from.y()));
        });
        return all;
    }

    private Map<Integer, Shown> byId(Frame frame) {
        Map<Integer, Shown> objects = new LinkedHashMap<>();
        frame.objects().stream()
                .filter(shown -> graded.contains(shown.sprite()))
                .forEach(shown -> objects.put(shown.id(), shown));
        return objects;
    }
}
