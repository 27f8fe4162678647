package playmark.grader.sandbox.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.StudentStackTrace;
import playmark.grader.sandbox.rewrite.runtime.CapturedConsole;
import playmark.stage.Deed;
import playmark.stage.Pose;
import playmark.stage.Shown;
import playmark.stage.Witness;

/** Keeps the latest calls into the skeleton with their stacks, and the latest printed lines, in bounded room. */
final class SkeletonCallLog implements Witness {
    static final int LINES_A_TICK = 8;

    private static final int MOST_LINES = 400;
    private static final int MOST_CALLS = 30_000;
    private static final int MOST_OBJECTS = 500;
    private static final int KEPT_OF_AN_OBJECT = 6;
    private static final int KEPT_OF_A_KIND = 200;

    private final String sprite;
    private final Map<Integer, List<LoggedCall>> ofObject = new HashMap<>();
    private final Map<Integer, Pose> poses = new HashMap<>();
    private final Map<String, LoggedCall> ofSetter = new HashMap<>();
    private final Map<Deed, List<LoggedCall>> ofKind = new EnumMap<>(Deed.class);
    private final Deque<LoggedReplay.Line> printed = new ArrayDeque<>();
    private final IntSupplier clock;
    private int count;
    private boolean complete = true;

    /** The stack stays unread until the end, since most are dropped and reading is the slow part. */
    private record LoggedCall(int order, int tick, Deed deed, Object what, String setter, Throwable stack) {}

    SkeletonCallLog(String sprite, IntSupplier clock) {
        this.sprite = sprite;
        this.clock = clock;
    }

    @Override
    public void saw(Deed deed, Object what) {
        if (isBesideThePoint(deed, what)) {
            return;
        }
        if (count >= MOST_CALLS || (deed == Deed.MAKE && ofObject.size() >= MOST_OBJECTS)) {
            complete = false;
            return;
        }
        String setter = deed == Deed.POSE && what instanceof Shown posed ? setterOf(posed) : "";
        var call =
                new LoggedCall(count++, clock.getAsInt(), deed, deed == Deed.TEXT ? "" : what, setter, new Throwable());
        if (what instanceof Shown shown) {
            if (deed == Deed.POSE) {
                // Kept apart, or a few moves would push it out.
                ofSetter.put(shown.id() + setter, call);
                return;
            }
            List<LoggedCall> history = ofObject.computeIfAbsent(shown.id(), id -> new ArrayList<>());
            history.add(call);
            if (history.size() > KEPT_OF_AN_OBJECT) {
                // Where it was made is always worth knowing.
                history.remove(1);
            }
            return;
        }
        List<LoggedCall> latest = ofKind.computeIfAbsent(deed, kind -> new ArrayList<>());
        latest.add(call);
        boolean everyTick = deed == Deed.TEXT || deed == Deed.VALUE || deed == Deed.MUSIC;
        if (latest.size() > (everyTick ? KEPT_OF_AN_OBJECT : KEPT_OF_A_KIND)) {
            latest.remove(0);
            complete &= everyTick;
        }
    }

    /** Input is read many times a tick, and it is enough to know that it ever was. */
    private boolean isBesideThePoint(Deed deed, Object what) {
        return (what instanceof Shown shown && !shown.sprite().equals(sprite))
                || (deed == Deed.VALUE && !what.toString().startsWith(sprite + "="))
                || (deed == Deed.READ_INPUT && ofKind.containsKey(deed));
    }

    /** The method that gave an object its new pose. */
    private String setterOf(Shown shown) {
        Pose now = shown.pose();
        Pose before = Objects.requireNonNullElse(poses.put(shown.id(), now), Pose.SQUARE);
        if (before.withSize(now.width(), now.height()).equals(now)) {
            return "setSize";
        }
        if (before.withAngle(now.angle()).equals(now)) {
            return "setAngle";
        }
        return before.mirrored() == now.mirrored() ? "setVariant" : "setMirrored";
    }

    /** Files what has been printed since the last call under the current tick. */
    void collectPrinted() {
        for (String line : CapturedConsole.takeLines()) {
            printed.add(new LoggedReplay.Line(clock.getAsInt(), line));
            if (printed.size() > MOST_LINES) {
                printed.remove();
            }
        }
    }

    LoggedReplay result(Set<String> studentClasses) {
        if (count >= MOST_CALLS) {
            // The calls that were kept are not the latest, and would point at the wrong lines.
            return new LoggedReplay(List.of(), List.copyOf(printed), false);
        }
        List<Call> calls = Stream.of(ofObject.values(), ofKind.values(), List.of(List.copyOf(ofSetter.values())))
                .flatMap(Collection::stream)
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(LoggedCall::order))
                .map(call -> resolve(call, studentClasses))
                .toList();
        return new LoggedReplay(calls, List.copyOf(printed), complete);
    }

    private static Call resolve(LoggedCall call, Set<String> studentClasses) {
        List<SourceLine> place = StudentStackTrace.of(call.stack().getStackTrace(), studentClasses)
                .callSite(call.deed() == Deed.MAKE);
        return call.what() instanceof Shown shown
                ? new Call(call.tick(), call.deed(), shown.id(), shown.x(), shown.y(), call.setter(), place)
                : new Call(
                        call.tick(),
                        call.deed(),
                        -1,
                        0,
                        0,
                        Phrases.excerpt(call.what().toString()),
                        place);
    }
}
