package playmark.grader.feedback.html;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.grader.assignment.HandoutRules;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.HiddenScenarioTotal;

/** Makes what {@code check.mustache} shows of one check. */
record CheckCardModel(
        ExplainedResult feedback, HandoutRules handout, SourceListingModel sources, ReplayFramesModel replays) {
    /** How many root causes are open to begin with. */
    static final int OPEN = 3;

    /** A root cause's card, and the cards of those that follow from it under a summary, if there are any. */
    record Cause(Map<String, Object> root, String summary, List<Map<String, Object>> followers) {}

    static String link(ScoredCheck check) {
        return "#"
                + URLEncoder.encode(check.id(), StandardCharsets.UTF_8)
                        .replace("+", "%20")
                        .replace("%2F", "/");
    }

    /** The first {@code open} of the causes are open. */
    List<Cause> causes(List<RootCauseModel> causes, int open) {
        List<Cause> cards = new ArrayList<>();
        for (RootCauseModel cause : causes) {
            Map<String, Object> root = failure(cause.root(), cards.size() < open);
            Optional<ExplainedCause> found =
                    feedback.causeLedBy(cause.root().check().id());
            found.ifPresent(each -> root.putAll(whereToLook(each)));
            List<String> mended = found.map(ExplainedCause::cause)
                    .filter(FailureCause::proved)
                    .map(FailureCause::checks)
                    .orElse(List.of());
            cards.add(new Cause(
                    root,
                    summary(cause.followers(), mended),
                    cause.followers().stream().map(each -> failure(each, false)).toList()));
        }
        return cards;
    }

    /** Promises a mend only if an edit was seen to mend them all. */
    private static String summary(List<RootCauseModel.Failed> followers, List<String> mended) {
        if (followers.isEmpty()) {
            return "";
        }
        if (followers.stream().allMatch(each -> mended.contains(each.check().id()))) {
            return "The same change mends " + followers.size() + " more";
        }
        return followers.size() == 1
                ? "1 more failure begins in the same way or tests the same rule"
                : followers.size() + " more failures begin in the same way or test the same rule";
    }

    private Map<String, Object> whereToLook(ExplainedCause cause) {
        return Map.of(
                "firstSign", cause.firstSign(),
                "placed", !cause.advice().isEmpty(),
                "whereToLook", sources.linked(cause.advice()),
                "written", cause.code().strip(),
                "mended", cause.mended().strip());
    }

    List<Map<String, Object>> checks(List<ScoredCheck> checks, boolean open) {
        return checks.stream().map(check -> check(check, open)).toList();
    }

    private Map<String, Object> check(ScoredCheck check, boolean open) {
        boolean passed = check.status() == ScoredCheck.Status.PASSED;
        boolean advice = check.maxScore() == 0;
        List<String> message = List.of(check.message().split("\n", 2));
        Map<String, Object> card = new HashMap<>();
        card.put("id", check.id());
        card.put("title", check.title());
        card.put("open", open && !passed);
        card.put("passed", passed);
        card.put("failed", check.status() == ScoredCheck.Status.FAILED && !advice);
        card.put("advised", check.status() == ScoredCheck.Status.FAILED && advice);
        card.put("skipped", check.status() == ScoredCheck.Status.SKIPPED);
        card.put("hidden", check.hidden() && !HiddenScenarioTotal.isAny(check));
        card.put("hiddenTotal", HiddenScenarioTotal.isAny(check));
        card.put("points", advice ? "advice" : PointsMath.outOf(check.score(), check.maxScore()));
        card.put("explained", !check.message().isBlank());
        card.put("lead", sources.linked(message.get(0)));
        card.put("continued", message.size() > 1);
        card.put("rest", message.size() > 1 ? sources.linked(message.get(1)) : List.of());
        card.put("rule", check.rule());
        card.put("wording", handout.rules().getOrDefault(check.rule(), ""));
        return card;
    }

    private Map<String, Object> failure(RootCauseModel.Failed failed, boolean open) {
        Map<String, Object> card = check(failed.check(), open);
        ExplainedFailure finding = failed.finding();
        if (finding != null) {
            card.put("replay", replays.of(finding, open));
            card.put("calls", finding.calls().stream().map(this::calls).toList());
            card.put("anyPrinted", !finding.printed().isEmpty());
            card.put(
                    "printed",
                    finding.printed().stream()
                            .map(each -> Map.of(
                                    "tick", each.tick(), "line", each.text(), "wrong", each.tick() == finding.tick()))
                            .toList());
            card.put("mistake", Stream.ofNullable(finding.mistake()).toList());
        }
        return card;
    }

    private Map<String, Object> calls(ExplainedFailure.Calls calls) {
        return Map.of(
                "what",
                sources.linked(calls.what()),
                "places",
                calls.places().stream()
                        .map(place -> Map.of("place", sources.linked(place), "code", sources.quoted(place)))
                        .toList());
    }
}
