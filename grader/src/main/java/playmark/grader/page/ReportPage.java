package playmark.grader.page;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.display.Renderer;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.result.Award;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.result.Result;
import playmark.grader.unittests.TestRun;
import playmark.text.Resources;

/** A grade and its explanations, as a student reads them in a browser. */
public final class ReportPage {
    /** The file's name. */
    public static final String FILE_NAME = "report.html";

    private static final Page PLAIN = new Page(ReportPage.class, "report.mustache", "report.css", "report.js");
    private static final Map<String, Page> WITH_REPLAYS = new ConcurrentHashMap<>();

    private ReportPage() {}

    /** Renders feedback under a heading that says whose it is. */
    public static String of(Feedback feedback, Assignment assignment, String heading) {
        return of(feedback, assignment, heading, List.of());
    }

    /** The same, beginning with each student's final grade. */
    public static String of(Feedback feedback, Assignment assignment, String heading, List<Award> awards) {
        Result result = feedback.result();
        boolean graded = result.status() == Result.Status.GRADED;
        var sources = new Sources(feedback.sources());
        var replays = new Replays(assignment.game(), graded ? feedback.findings() : List.of());
        Map<String, Object> model = new HashMap<>();
        model.put("heading", heading);
        model.put("assignment", result.title());
        model.put("revision", feedback.revision());
        model.put("awards", awards.stream().map(Scores::award).toList());
        model.put("awarded", !awards.isEmpty());
        model.put("graded", graded);
        model.put("graderError", result.status() == Result.Status.GRADER_ERROR);
        model.put("fullMarks", result.fullMarks() && result.maxScore() > 0);
        model.put("total", Points.outOf(result.score(), result.maxScore()));
        model.put("message", sources.linked(result.message()));
        model.put(
                "notes",
                result.notes().stream()
                        .map(note -> Map.of("pieces", sources.linked(note)))
                        .toList());
        if (graded) {
            var cards = new Cards(assignment.handout(), sources, replays);
            model.put("parts", Scores.byPart(result.checks()));
            model.put("rules", Scores.byRule(result.checks(), assignment.handout()));
            model.putAll(behaviour(feedback, assignment, cards));
            model.putAll(design(feedback, assignment.game(), cards));
            model.putAll(tests(feedback, cards));
        }
        model.putAll(source(feedback, sources));
        String title = heading + " – " + result.title();
        if (!replays.any()) {
            return PLAIN.render(title, model);
        }
        model.put("game", Replays.game(assignment.game()));
        return withReplays(assignment.game()).render(title, model);
    }

    private static Page withReplays(Game game) {
        return WITH_REPLAYS.computeIfAbsent(
                game.id(),
                id -> PLAIN.with(
                        Resources.text(ReportPage.class, "replay.css"),
                        String.join(
                                "\n",
                                Renderer.script(),
                                game.art(),
                                Resources.text(ReportPage.class, "comparison.js", "replay.js"))));
    }

    private static Map<String, Object> behaviour(Feedback feedback, Assignment assignment, Cards cards) {
        List<Cause> causes = Cause.all(feedback, assignment.milestones());
        List<Cause> now = causes.stream().filter(cause -> !cause.root().later()).toList();
        List<Cause> later =
                causes.stream().filter(cause -> cause.root().later()).toList();
        NextMilestone next = feedback.next();
        return Map.of(
                "next",
                next == null ? List.of() : Scores.milestone(next),
                "anyFailure",
                !causes.isEmpty(),
                "now",
                cards.causes(now, Cards.OPEN),
                "anyLater",
                !later.isEmpty(),
                "laterCount",
                later.stream().mapToInt(Cause::size).sum(),
                "later",
                cards.causes(later, 0));
    }

    /** Design findings stay folded while the game is still being built, since most cannot hold before it is. */
    private static Map<String, Object> design(Feedback feedback, Game game, Cards cards) {
        List<Check> checks = feedback.result().checksOf(Part.DESIGN);
        boolean open = feedback.next() == null;
        return Map.of(
                "anyDesign",
                !checks.isEmpty() || !feedback.classes().isEmpty(),
                "anyDesignCheck",
                !checks.isEmpty(),
                "design",
                checks.stream().map(check -> cards.check(check, open)).toList(),
                "anyClass",
                !feedback.classes().isEmpty(),
                "classes",
                ClassTree.of(feedback.classes(), game));
    }

    private static Map<String, Object> tests(Feedback feedback, Cards cards) {
        List<Check> checks = feedback.result().checksOf(Part.TESTS);
        TestRun run = feedback.tests();
        // The check's message repeats whatever the run has to complain of.
        boolean complains = run != null
                && (!run.ran()
                        || run.count(TestRun.Outcome.COUNTED) < run.tests().size());
        boolean open = feedback.next() == null && !complains;
        return Map.of(
                "anyTests",
                !checks.isEmpty() || run != null,
                "testChecks",
                checks.stream().map(check -> cards.check(check, open)).toList(),
                "run",
                run == null ? List.of() : OwnTests.of(run, cards.sources()));
    }

    private static Map<String, Object> source(Feedback feedback, Sources sources) {
        TestRun run = feedback.tests();
        List<TestRun.File> coverage = run == null ? List.of() : run.files();
        return Map.of(
                "anySource", !feedback.sources().isEmpty(),
                "anyCoverage", !coverage.isEmpty(),
                "files", sources.listings(coverage));
    }
}
