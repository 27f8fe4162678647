package playmark.grader.feedback.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.renderer.RendererScript;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.text.Resources;

/** A grade and its explanations, as a student reads them in a browser. */
public final class ReportPage {
    /** The file's name. */
    public static final String FILE_NAME = "report.html";

    private static final OfflinePageTemplate PLAIN =
            new OfflinePageTemplate(ReportPage.class, "report.mustache", "report.css", "report.js");
    private static final Map<String, OfflinePageTemplate> WITH_REPLAYS = new ConcurrentHashMap<>();

    private ReportPage() {}

    /** Renders feedback under a heading that says whose it is. */
    public static String of(ExplainedResult feedback, Assignment assignment, String heading) {
        return of(feedback, assignment, heading, List.of());
    }

    /** The same, beginning with each student's final grade. */
    public static String of(
            ExplainedResult feedback, Assignment assignment, String heading, List<FinalGradeNotice> awards) {
        RawResult result = feedback.result();
        boolean graded = result.status() == RawResult.Status.GRADED;
        var sources = new SourceListingModel(feedback.sources());
        var replays = new ReplayFramesModel(assignment.game(), graded ? feedback.findings() : List.of());
        Map<String, Object> model = new HashMap<>();
        model.put("heading", heading);
        model.put("assignment", result.title());
        model.put("revision", feedback.revision());
        model.put("awards", awards.stream().map(ScoreTableModel::award).toList());
        model.put("awarded", !awards.isEmpty());
        model.put("graded", graded);
        model.put("graderError", result.status() == RawResult.Status.GRADER_ERROR);
        model.put("fullMarks", result.fullMarks() && result.maxScore() > 0);
        model.put("total", PointsMath.outOf(result.score(), result.maxScore()));
        model.put("message", sources.linked(result.message()));
        model.put(
                "notes",
                result.notes().stream()
                        .map(note -> Map.of("pieces", sources.linked(note)))
                        .toList());
        if (graded) {
            var cards = new CheckCardModel(assignment.handout(), sources, replays);
            model.put("parts", ScoreTableModel.byPart(result.checks()));
            model.put("rules", ScoreTableModel.byRule(result.checks(), assignment.handout()));
            model.putAll(behaviour(feedback, assignment, cards));
            model.putAll(design(feedback, assignment.game(), cards));
            model.putAll(tests(feedback, cards));
        }
        model.putAll(source(feedback, sources));
        String title = heading + " – " + result.title();
        if (!replays.any()) {
            return PLAIN.render(title, model);
        }
        model.put("game", ReplayFramesModel.game(assignment.game()));
        return withReplays(assignment.game()).render(title, model);
    }

    private static OfflinePageTemplate withReplays(Game game) {
        return WITH_REPLAYS.computeIfAbsent(
                game.id(),
                id -> PLAIN.with(
                        Resources.text(ReportPage.class, "replay.css"),
                        String.join(
                                "\n",
                                RendererScript.script(),
                                game.art(),
                                Resources.text(ReportPage.class, "comparison.js", "replay.js"))));
    }

    private static Map<String, Object> behaviour(
            ExplainedResult feedback, Assignment assignment, CheckCardModel cards) {
        List<RootCauseModel> causes = RootCauseModel.all(feedback, assignment.milestones());
        List<RootCauseModel> now =
                causes.stream().filter(cause -> !cause.root().later()).toList();
        List<RootCauseModel> later =
                causes.stream().filter(cause -> cause.root().later()).toList();
        NextMilestone next = feedback.next();
        return Map.of(
                "next",
                next == null ? List.of() : ScoreTableModel.milestone(next),
                "anyFailure",
                !causes.isEmpty(),
                "now",
                cards.causes(now, CheckCardModel.OPEN),
                "anyLater",
                !later.isEmpty(),
                "laterCount",
                later.stream().mapToInt(RootCauseModel::size).sum(),
                "later",
                cards.causes(later, 0));
    }

    /** Design findings stay folded while the game is still being built, since most cannot hold before it is. */
    private static Map<String, Object> design(ExplainedResult feedback, Game game, CheckCardModel cards) {
        List<ScoredCheck> checks = feedback.result().checksOf(RubricPart.DESIGN);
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
                ClassTreeModel.of(feedback.classes(), game));
    }

    private static Map<String, Object> tests(ExplainedResult feedback, CheckCardModel cards) {
        List<ScoredCheck> checks = feedback.result().checksOf(RubricPart.TESTS);
        StudentTestResults run = feedback.tests();
        // The check's message repeats whatever the run has to complain of.
        boolean complains = run != null
                && (!run.ran()
                        || run.count(StudentTestResults.Outcome.COUNTED)
                                < run.tests().size());
        boolean open = feedback.next() == null && !complains;
        return Map.of(
                "anyTests",
                !checks.isEmpty() || run != null,
                "testChecks",
                checks.stream().map(check -> cards.check(check, open)).toList(),
                "run",
                run == null ? List.of() : StudentTestsModel.of(run, cards.sources()));
    }

    private static Map<String, Object> source(ExplainedResult feedback, SourceListingModel sources) {
        StudentTestResults run = feedback.tests();
        List<StudentTestResults.File> coverage = run == null ? List.of() : run.files();
        return Map.of(
                "anySource", !feedback.sources().isEmpty(),
                "anyCoverage", !coverage.isEmpty(),
                "files", sources.listings(coverage));
    }
}
