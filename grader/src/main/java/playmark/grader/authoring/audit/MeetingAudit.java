package playmark.grader.authoring.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.authoring.explore.SpriteMeeting;
import playmark.grader.authoring.explore.SpriteMeetingFinder;
import playmark.grader.authoring.explore.SteeredGameSource;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.FrameCopies;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Shown;

/**
 * Lists the sprites that can meet on the reference, but whose meeting no scenario checks. Mutants cannot show such a
 * gap, since the bug that would go through it is in code that the reference lacks.
 */
record MeetingAudit(Assignment assignment, CompiledReference reference, ScenarioTrial trial) {
    private static final int GENERATED_GAMES = 300;
    private static final int BATCH = 25;

    /** What becomes of an object that meets another. Where it varies, the first of these is the one to check. */
    private enum Fate {
        STAYS,
        GOES,
        BOARD_ENDS;

        static Fate in(SpriteMeeting meeting) {
            if (meeting.endsBoard()) {
                return BOARD_ENDS;
            }
            return meeting.survives() ? STAYS : GOES;
        }
    }

    AuditReportSection run(WorkerSet workers) {
        Function<List<ReplayScript>, List<ReplayTrace>> replay =
                scripts -> workers.replay(reference.built().program(), trial.limits(), scripts);
        Map<String, Fate> possible = new TreeMap<>();
        Consumer<SpriteMeeting> note = meeting ->
                possible.merge(meeting.name(), Fate.in(meeting), BinaryOperator.minBy(Comparator.naturalOrder()));
        List<String> findings = new ArrayList<>();
        try {
            generated(replay, note);
        } catch (InputException broken) {
            findings.add(broken.getMessage());
        }
        var finder = new SpriteMeetingFinder(assignment.game());
        List<ReplayTrace> traces = replay.apply(
                trial.entries().stream().map(entry -> entry.scenario().script()).toList());
        List<List<SpriteMeeting>> meetings =
                traces.stream().map(trace -> finder.allIn(trace.frames())).toList();
        meetings.forEach(ofScenario -> ofScenario.forEach(note));
        Map<String, Fate> unchecked = new TreeMap<>(possible);
        for (int i = 0; i < traces.size(); i++) {
            Scenario played = trial.entries().get(i).scenario().asPlayedIn(traces.get(i));
            for (SpriteMeeting meeting : meetings.get(i)) {
                if (unchecked.get(meeting.name()) == Fate.in(meeting) && isChecked(meeting, played, traces.get(i))) {
                    unchecked.remove(meeting.name());
                }
            }
        }
        var allowed = new AllowedSurvivors(reference.folder(), "meetings");
        unchecked.forEach(
                (name, fate) -> allowed.claim(TextFileReader.name(assignment.file()) + ":1", name, complaint(fate)));
        String among = assignment.generator() == null ? ", among those in scenarios, since there is no generator" : "";
        return allowed.section(
                "Meetings of sprites",
                (possible.size() - unchecked.size()) + " of " + possible.size() + " are checked" + among,
                findings);
    }

    private void generated(Function<List<ReplayScript>, List<ReplayTrace>> replay, Consumer<SpriteMeeting> note) {
        if (assignment.generator() != null) {
            var games = new SteeredGameSource(assignment, 0, replay);
            for (int played = 0; played < GENERATED_GAMES; played += BATCH) {
                games.next(BATCH).forEach(game -> game.meetings().forEach(note));
            }
        }
    }

    private static String complaint(Fate fate) {
        return switch (fate) {
            case STAYS -> "no scenario checks that the first of these stays:";
            case GOES -> "no scenario checks that the first of these goes:";
            case BOARD_ENDS -> "no scenario checks the death or ending that follows";
        };
    }

    /** A scenario checks a meeting if it would fail had the object's fate been the opposite. */
    private static boolean isChecked(SpriteMeeting meeting, Scenario played, ReplayTrace trace) {
        List<Frame> frames = new ArrayList<>(trace.frames());
        if (meeting.endsBoard()) {
            return played.expectations().stream()
                    .anyMatch(expectation ->
                            expectation.last() >= frames.get(meeting.frame()).tick());
        }
        for (int index = meeting.frame();
                index < frames.size() && !frames.get(index).init();
                index++) {
            frames.set(index, withOppositeFate(frames.get(index), meeting));
        }
        return ScenarioJudge.judge(played, new ReplayTrace(frames, null, trace.drawnBy()))
                .isPresent();
    }

    private static Frame withOppositeFate(Frame frame, SpriteMeeting meeting) {
        List<Shown> objects = new ArrayList<>(frame.objects());
        objects.removeIf(shown -> shown.id() == meeting.object().id());
        if (!meeting.survives()) {
            objects.add(meeting.object());
        }
        return FrameCopies.withObjects(frame, objects);
    }
}
