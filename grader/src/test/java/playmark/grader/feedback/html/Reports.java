package playmark.grader.feedback.html;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.fixtures.Subjects;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.sandbox.studenttests.FaultResults;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.skeleton.GameStatus;
import playmark.stage.Input;
import playmark.stage.Shown;

/** Makes up feedback on Bug Blast's assignment. */
final class Reports {
    static final Assignment ASSIGNMENT = AssignmentReader.read(Path.of("../test-scenarios/bug-blast/assignment.yaml"));
    static final String HOSTILE = "</script><!--<script>\"'><img src=x onerror=alert(1)>{{heading}}&amp;";
    static final Map<String, String> SOURCES = Map.of("game/Player.java", "class Player {\r\n  int x;\r\n  a();\r\n}");

    private Reports() {}

    static String html(ExplainedResult feedback) {
        return ReportPage.of(feedback, ASSIGNMENT, "Student A");
    }

    static ScoredCheck failed(String id, String rule, String message) {
        return new ScoredCheck(
                id, RubricPart.BEHAVIOUR, rule, "About " + id, false, ScoredCheck.Status.FAILED, 0, 2, message);
    }

    static ScoredCheck passed(String id, RubricPart part, String rule) {
        return new ScoredCheck(id, part, rule, "About " + id, false, ScoredCheck.Status.PASSED, 3, 3, "");
    }

    static RawResult graded(ScoredCheck... checks) {
        return new RawResult("Bug Blast", RawResult.Status.GRADED, "", List.of(), List.of(checks));
    }

    static ExplainedResult feedback(ExplainedFailure... findings) {
        RawResult result =
                graded(Arrays.stream(findings).map(ExplainedFailure::check).toArray(ScoredCheck[]::new));
        return new ExplainedResult(result, "r1", List.of(findings), List.of(), null, List.of(), SOURCES, null);
    }

    static ExplainedFailure bare(String id, @Nullable String follows, boolean later) {
        return finding(id, follows, later, 0, List.of(), List.of());
    }

    /** The player steps right on tick {@code wrong}, and the student's steps too far and scores for it. */
    static ExplainedFailure overstep(String id, @Nullable String follows, int wrong, int ticks) {
        List<Frame> expected = frames(ticks, tick -> frame(tick, tick < wrong ? 1 : 2, 0, "Score: 0"));
        List<Frame> actual =
                frames(ticks, tick -> tick < wrong ? frame(tick, 1, 0, "Score: 0") : frame(tick, 3.5, 7, "Score: 7"));
        return finding(id, follows, false, wrong, expected, actual);
    }

    static ExplainedFailure finding(
            String id, @Nullable String follows, boolean later, int tick, List<Frame> expected, List<Frame> actual) {
        List<Input> inputs = IntStream.rangeClosed(1, expected.size())
                .mapToObj(each -> each == tick ? Input.press("right") : Input.NONE)
                .toList();
        ScoredCheck check = failed(id, "player.move", "The player went too far.");
        return new ExplainedFailure(
                check,
                follows,
                later,
                tick,
                Subjects.sprite("player"),
                inputs,
                expected,
                actual,
                List.of(),
                List.of(),
                null,
                null);
    }

    static ExplainedFailure about(FailureSubject subject, ExplainedFailure finding) {
        return new ExplainedFailure(
                finding.check(),
                finding.follows(),
                finding.later(),
                finding.tick(),
                subject,
                finding.inputs(),
                finding.expected(),
                finding.actual(),
                finding.calls(),
                finding.printed(),
                null,
                null);
    }

    static List<Frame> frames(int ticks, IntFunction<Frame> frame) {
        return IntStream.rangeClosed(0, ticks).mapToObj(frame).toList();
    }

    static Frame frame(int tick, double x, int score, String text) {
        List<Shown> objects = List.of(new Shown(0, "player", x, 1));
        return new Frame(tick, tick == 0, GameStatus.CONTINUE_GAME, score, 3, 0, text, List.of(), objects);
    }

    /** Markup in every place that a student can write to. */
    static ExplainedResult hostile() {
        ScoredCheck check = failed("player/move", "player.move", HOSTILE + "\n" + HOSTILE);
        var finding = new ExplainedFailure(
                check,
                null,
                false,
                1,
                Subjects.sprite(HOSTILE),
                List.of(Input.NONE),
                frames(1, tick -> frame(tick, 1, 0, "")),
                frames(1, tick -> frame(tick, 1, 0, HOSTILE)),
                List.of(new ExplainedFailure.Calls(HOSTILE, List.of(HOSTILE + " Player.java:1"))),
                List.of(new LoggedReplay.Line(1, HOSTILE)),
                new MistakeHint("id", HOSTILE, HOSTILE),
                null);
        return new ExplainedResult(
                new RawResult("Bug Blast", RawResult.Status.GRADED, "", List.of(HOSTILE), List.of(check)),
                "r1",
                List.of(finding),
                List.of(),
                null,
                List.of(new StudentClassNode(HOSTILE, "playmark.skeleton.GraphObject", false, List.of())),
                Map.of(HOSTILE + "/Player.java", HOSTILE),
                new StudentTestResults(
                        "",
                        List.of(new StudentTestResults.Result(HOSTILE, StudentTestResults.Outcome.FAILED, HOSTILE)),
                        0,
                        0,
                        List.of(),
                        FaultResults.NONE,
                        false));
    }
}
