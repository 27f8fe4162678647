package playmark.grader.feedback.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.HiddenScenarioTotal;
import playmark.grader.feedback.NextMilestone;
import playmark.grader.feedback.StaffCopyNotice;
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

    private final Map<String, Object> model = new HashMap<>();
    private final ExplainedResult feedback;
    private final Assignment assignment;
    private final SourceListingModel sources;

    private ReportPage(ExplainedResult feedback, Assignment assignment) {
        this.feedback = feedback;
        this.assignment = assignment;
        this.sources = new SourceListingModel(feedback.sources());
    }

    /** Renders feedback under a heading that says whose it is. */
    public static String of(ExplainedResult feedback, Assignment assignment, String heading) {
        return of(feedback, assignment, heading, List.of());
    }

    /** The same, beginning with each student's final grade. */
    public static String of(
            ExplainedResult feedback, Assignment assignment, String heading, List<FinalGradeNotice> awards) {
        return new ReportPage(feedback, assignment).render(heading, awards);
    }

    /** The same, marked so that nobody takes it for the student's copy. */
    public static String forStaff(
            ExplainedResult feedback, Assignment assignment, String heading, List<FinalGradeNotice> awards) {
        var page = new ReportPage(feedback, assignment);
        page.model.put("staffWarning", StaffCopyNotice.WARNING);
        return page.render(StaffCopyNotice.LABEL + ": " + heading, awards);
    }

    private String render(String heading, List<FinalGradeNotice> awards) {
        RawResult result = feedback.result();
        boolean graded = result.status() == RawResult.Status.GRADED;

        var replays = new ReplayFramesModel(assignment.game(), graded ? feedback.findings() : List.of());
        model.put("heading", heading);
        model.put("assignment", result.title());
        model.put("revision", feedback.revision());
        model.put("awards", awards);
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
            var cards = new CheckCardModel(feedback, assignment.handout(), sources, replays);
            model.put("parts", ScoreTableModel.byPart(result.checks()));
            model.put("rules", ScoreTableModel.byRule(result.checks(), assignment.handout()));
            model.put("lostUnderNoRule", ScoreTableModel.lostUnderNoRule(result.checks()));
            model.put("anyHiddenTotal", result.checks().stream().anyMatch(HiddenScenarioTotal::isAny));
            addBehaviour(cards);
            addDesign(cards);
            addTests(cards);
        }
        // Partners share their marks, though a held one is not told them.
        List<HandMark> marks = awards.stream()
                .flatMap(award -> award.marks().stream())
                .distinct()
                .toList();
        addMarks(marks);
        addSource(marks);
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

    private void addBehaviour(CheckCardModel cards) {
        List<RootCauseModel> causes = RootCauseModel.all(feedback);
        List<RootCauseModel> now =
                causes.stream().filter(cause -> !cause.root().later()).toList();
        List<RootCauseModel> later =
                causes.stream().filter(cause -> cause.root().later()).toList();
        NextMilestone next = feedback.next();
        if (next != null) {
            model.put("next", next);
            model.put("stages", ScoreTableModel.stages(next));
            model.put("alreadyMet", String.join(" · ", next.met()));
        }
        model.put("anyFailure", !causes.isEmpty());
        model.put("now", cards.causes(now, CheckCardModel.OPEN));
        model.put("anyLater", !later.isEmpty());
        model.put("laterCount", howMany(later));
        model.put("later", cards.causes(later, 0));
    }

    /** A total of hidden scenarios stands for a number that the reader is not told. */
    private static String howMany(List<RootCauseModel> causes) {
        List<ScoredCheck> checks =
                causes.stream().flatMap(RootCauseModel::checks).toList();
        long single = checks.stream()
                .filter(check -> !HiddenScenarioTotal.isAny(check))
                .count();
        if (single == checks.size()) {
            return single + " more";
        }
        return (single == 0 ? "" : single + " more and ") + "some hidden scenarios";
    }

    /** Design findings stay folded while the game is still being built, since most cannot hold before it is. */
    private void addDesign(CheckCardModel cards) {
        List<ScoredCheck> checks = feedback.result().checksOf(RubricPart.DESIGN);
        model.put("anyDesign", !checks.isEmpty() || !feedback.classes().isEmpty());
        model.put("anyDesignCheck", !checks.isEmpty());
        model.put("design", cards.checks(checks, feedback.next() == null));
        model.put("anyClass", !feedback.classes().isEmpty());
        model.put(
                "classes",
                ClassTreeModel.of(
                        feedback.classes(),
                        assignment.game().sprites().stream()
                                .collect(Collectors.toMap(Game.Look::id, Game.Look::label))));
    }

    private void addTests(CheckCardModel cards) {
        List<ScoredCheck> checks = feedback.result().checksOf(RubricPart.TESTS);
        StudentTestResults run = feedback.tests();
        StudentTestsModel tests = run == null ? null : StudentTestsModel.of(run, sources);
        // The check's message repeats whatever the run has to complain of.
        boolean complains = tests != null && (!tests.results().ran() || tests.anyUncounted());
        model.put("anyTests", !checks.isEmpty() || run != null);
        model.put("testChecks", cards.checks(checks, feedback.next() == null && !complains));
        model.put("run", tests == null ? List.of() : tests);
    }

    private void addMarks(List<HandMark> marks) {
        model.put("anyHandMark", !marks.isEmpty());
        model.put(
                "handMarks",
                marks.stream()
                        .map(mark -> Map.of(
                                "heading",
                                mark.heading(),
                                "remarks",
                                mark.remarks().stream()
                                        .map(remark -> Map.of(
                                                "place",
                                                remark.place(),
                                                "anchor",
                                                sources.anchorOf(remark),
                                                "code",
                                                remark.code(),
                                                "text",
                                                remark.text()))
                                        .toList()))
                        .toList());
    }

    private void addSource(List<HandMark> marks) {
        StudentTestResults run = feedback.tests();
        List<StudentTestResults.File> coverage = run == null ? List.of() : run.files();
        model.put("anySource", !feedback.sources().isEmpty());
        model.put("anyCoverage", !coverage.isEmpty());
        model.put("files", sources.listings(coverage, marks));
    }
}
