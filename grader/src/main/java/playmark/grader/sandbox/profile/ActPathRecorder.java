package playmark.grader.sandbox.profile;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playmark.engine.GameController;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.stage.Deed;
import playmark.stage.Shown;
import playmark.stage.Witness;

/** Notes the calls that led to the first few acts of each kind in a replay. Setting up a level is no act. */
final class ActPathRecorder implements Witness {
    private static final int EACH_IN_A_REPLAY = 2;
    private static final int LOOKS_IN_A_REPLAY = 60;
    private static final int DEEPEST = 24;
    private static final int MOST_PATHS = 2_000;
    /** Looking for frames to hide is slow, and only the student's are kept anyway. */
    private static final StackWalker WALKER = StackWalker.getInstance(
            Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_REFLECT_FRAMES), 16);

    private final Map<Path, Integer> times = new LinkedHashMap<>();
    private final Map<GameAct, Integer> inThisReplay = new HashMap<>();
    private int looks;

    private record Path(GameAct act, List<CodeLine> calls) {}

    void beginReplay() {
        inThisReplay.clear();
        looks = 0;
    }

    @Override
    public void saw(Deed deed, Object what) {
        GameAct act = ProfileProbes.isInInit() || looks == LOOKS_IN_A_REPLAY ? null : actOf(deed, what);
        if (act == null || inThisReplay.getOrDefault(act, 0) == EACH_IN_A_REPLAY || times.size() == MOST_PATHS) {
            return;
        }
        looks++;
        List<CodeLine> calls = WALKER.walk(frames -> frames.takeWhile(
                        frame -> frame.getDeclaringClass() != GameController.class)
                .filter(frame -> frame.getDeclaringClass().getClassLoader() instanceof StudentClassLoader)
                .limit(DEEPEST)
                .map(frame -> new CodeLine(
                        frame.getClassName(), frame.getMethodName(), frame.getDescriptor(), frame.getLineNumber()))
                .toList());
        boolean placesNewObject = act.verb() == GameAct.Verb.MOVES
                && calls.stream().anyMatch(call -> call.method().equals(MemberReference.CONSTRUCTOR));
        if (!placesNewObject && !calls.isEmpty()) {
            inThisReplay.merge(act, 1, Integer::sum);
            times.merge(new Path(act, calls), 1, Integer::sum);
        }
    }

    List<PlayProfile.ActPath> paths() {
        return times.entrySet().stream()
                .map(path -> new PlayProfile.ActPath(path.getKey().act, path.getKey().calls, path.getValue()))
                .toList();
    }

    private static @Nullable GameAct actOf(Deed deed, Object what) {
        return switch (deed) {
            case MOVE, POSE -> new GameAct(GameAct.Verb.MOVES, Phrases.excerpt(((Shown) what).sprite()));
            case MAKE -> new GameAct(GameAct.Verb.MAKES, Phrases.excerpt(((Shown) what).sprite()));
            case SOUND -> new GameAct(GameAct.Verb.PLAYS, Phrases.excerpt(what.toString()));
            default -> null;
        };
    }
}
