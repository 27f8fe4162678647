package playmark.grader.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.answers.Answers;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Observed;
import playmark.grader.grading.Prober;
import playmark.grader.grading.Scoring;
import playmark.grader.judge.Judge;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Result;
import playmark.grader.trace.Probed;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Workers;

/** Explains grades against one suite. All of a run's jobs share one. */
public final class Explainer {
    private static final int MOST_PROBES = 6;

    private final Suite suite;
    private final Sight whole;
    private final Sight visible;
    private final Set<String> troubles = new ConcurrentSkipListSet<>();

    /** The failures within one sight, in the order in which to tell them. */
    private record Outline(Sight sight, Standing standing, List<Folding.Group> groups) {
        boolean isLater(Failed failed) {
            return sight.suite().milestoneOf(failed.entry()) > standing.horizon();
        }

        Stream<Failed> rootsDueNow() {
            return groups.stream().map(Folding.Group::root).filter(root -> !isLater(root));
        }
    }

    public Explainer(Suite suite) {
        this.suite = suite;
        this.whole = new Sight(suite, Answers.of(suite));
        this.visible = whole.withoutHidden();
    }

    /** Never fails and never changes the result: what cannot be worked out is left out, and noted in the troubles. */
    public Feedback explain(Examination examination, Workers workers) {
        Feedback bare = Feedback.of(examination.result(), suite.revision());
        Observed observed = examination.observed();
        return observed == null ? bare : attempt(() -> explain(examination.result(), observed, workers), bare);
    }

    /**
     * Explains in the same way, and once more as if there were no hidden scenarios. The two share the probes that one
     * explanation is allowed. The visible one chooses first, so that no hidden failure decides what it says.
     */
    public Explained explainForBoth(Examination examination, Workers workers) {
        Result result = examination.result();
        if (result.checks().stream().noneMatch(Check::hidden)) {
            Feedback feedback = explain(examination, workers);
            return new Explained(feedback, feedback);
        }
        var bare = new Explained(
                Feedback.of(result, suite.revision()), Feedback.of(Sight.bareVisiblePart(result), suite.revision()));
        Observed observed = examination.observed();
        return observed == null ? bare : attempt(() -> explainForBoth(result, observed, workers), bare);
    }

    /** Makes a report, and makes it of the bare grade if the explanations break it. */
    public String render(Feedback feedback, Function<Feedback, String> report) {
        return attempt(() -> Optional.of(report.apply(feedback)), Optional.<String>empty())
                .orElseGet(() -> report.apply(Feedback.of(feedback.result(), feedback.revision())));
    }

    /** A sentence for each way in which explaining has failed so far. */
    public List<String> troubles() {
        return List.copyOf(troubles);
    }

    private <T> T attempt(Supplier<T> step, T otherwise) {
        try {
            return step.get();
        } catch (RuntimeException | StackOverflowError ours) {
            troubles.add("Part of an explanation is left out, which changes no grade: "
                    + ours.toString().lines().findFirst().orElse(""));
            return otherwise;
        }
    }

    private Feedback explain(Result result, Observed observed, Workers workers) {
        Outline outline = outline(whole, failures(result, observed), observed, workers);
        Map<String, Probed> probed = attempt(() -> probe(outline.rootsDueNow(), observed, workers), Map.of());
        return feedback(result, outline, probed, observed, workers);
    }

    private Explained explainForBoth(Result result, Observed observed, Workers workers) {
        List<Failed> failures = failures(result, observed);
        List<Failed> open =
                failures.stream().filter(failed -> !failed.check().hidden()).toList();
        Outline forStaff = outline(whole, failures, observed, workers);
        Outline forStudent = outline(visible, open, observed, workers);
        Map<String, Probed> probed = attempt(
                () -> probe(Stream.concat(forStudent.rootsDueNow(), forStaff.rootsDueNow()), observed, workers),
                Map.of());
        Map<String, Probed> own = new HashMap<>(probed);
        own.keySet().retainAll(forStudent.rootsDueNow().map(Failed::id).toList());
        Feedback staff = feedback(result, forStaff, probed, observed, workers);
        Result seen = visible.visiblePart(result, observed);
        boolean alike = forStudent.groups().equals(forStaff.groups())
                && forStudent.standing().horizon() == forStaff.standing().horizon();
        return new Explained(
                staff,
                alike
                        ? feedback(seen, forStudent, staff.findings(), observed)
                        : feedback(seen, forStudent, own, observed, workers));
    }

    private Outline outline(Sight sight, List<Failed> failures, Observed observed, Workers workers) {
        Map<String, KnownMistake> names = failures.isEmpty()
                ? Map.of()
                : attempt(() -> sight.answers().name(sight.traces(observed), workers), Map.of());
        List<Failed> named = failures.stream()
                .map(failed -> failed.named(names.get(failed.id())))
                .toList();
        if (!observed.whole()) {
            return new Outline(
                    sight,
                    Standing.FINISHED,
                    named.stream()
                            .map(failed -> new Folding.Group(failed, List.of()))
                            .toList());
        }
        Set<String> ids = named.stream().map(Failed::id).collect(Collectors.toSet());
        return new Outline(sight, Standing.of(sight.suite(), ids), Folding.of(sight.suite(), named));
    }

    private Feedback feedback(
            Result result, Outline outline, Map<String, Probed> probed, Observed observed, Workers workers) {
        List<Finding> findings = new ArrayList<>();
        for (Folding.Group group : outline.groups()) {
            Failed root = group.root();
            findings.add(finding(root, null, outline, probed.getOrDefault(root.id(), Probed.NOTHING), workers));
            group.followers()
                    .forEach(failed -> findings.add(finding(failed, root.id(), outline, Probed.NOTHING, workers)));
        }
        return feedback(result, outline, findings, observed);
    }

    private Feedback feedback(Result result, Outline outline, List<Finding> findings, Observed observed) {
        return new Feedback(
                result,
                suite.revision(),
                findings,
                outline.standing().next(),
                ClassTree.of(
                        observed.build().main(),
                        Scoring.drawnBy(outline.sight().traces(observed).values())),
                observed.sources(),
                observed.tests());
    }

    private List<Failed> failures(Result result, Observed observed) {
        Map<String, Check> checks = new HashMap<>();
        result.checksOf(Part.BEHAVIOUR).forEach(check -> checks.put(check.id(), check));
        List<Failed> failures = new ArrayList<>();
        for (Suite.Entry entry : suite.entries()) {
            Check check = checks.get(entry.id());
            Trace trace = observed.traces().get(entry.id());
            if (check != null && trace != null && check.status() == Check.Status.FAILED) {
                Judge.judge(entry.scenario(), trace)
                        .ifPresent(failure -> failures.add(new Failed(entry, check, trace, failure, null)));
            }
        }
        return failures;
    }

    private Map<String, Probed> probe(Stream<Failed> roots, Observed observed, Workers workers) {
        boolean prints = observed.sources().values().stream()
                .anyMatch(source -> source.contains("System.out") || source.contains("System.err"));
        List<Prober.Question> questions = roots
                .collect(Collectors.toMap(Failed::id, root -> root, (first, again) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .flatMap(root -> new Testimony(root, suite.assignment().game(), expected(root, workers))
                        .question(prints).stream())
                .limit(MOST_PROBES)
                .toList();
        List<Probed> replies = observed.prober().ask(questions);
        Map<String, Probed> probed = new LinkedHashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            probed.put(questions.get(i).entry().id(), replies.get(i));
        }
        return probed;
    }

    private List<Frame> expected(Failed failed, Workers workers) {
        return attempt(() -> whole.answers().expected(failed.entry(), workers), Optional.<Trace>empty())
                .map(Trace::frames)
                .orElse(List.of());
    }

    private Finding finding(Failed failed, @Nullable String follows, Outline outline, Probed probed, Workers workers) {
        boolean later = outline.isLater(failed);
        List<Frame> expected = later ? List.of() : expected(failed, workers);
        var testimony = new Testimony(failed, suite.assignment().game(), expected);
        return new Finding(
                failed.check(),
                follows,
                later,
                failed.failure().tick(),
                failed.failure().subject(),
                failed.entry().scenario().script().inputs(),
                expected,
                failed.trace().frames(),
                attempt(() -> testimony.calls(probed), List.of()),
                probed.printed().isEmpty() ? List.of() : testimony.printed(probed),
                failed.mistake(),
                failed.refusal().orElse(null));
    }
}
