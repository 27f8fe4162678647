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
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.answers.Answers;
import playmark.grader.assignment.Suite;
import playmark.grader.feedback.Feedback;
import playmark.grader.feedback.Finding;
import playmark.grader.feedback.KnownMistake;
import playmark.grader.grading.Examination;
import playmark.grader.grading.Observed;
import playmark.grader.grading.Prober;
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
    private final Answers answers;
    private final Set<String> troubles = new ConcurrentSkipListSet<>();

    public Explainer(Suite suite) {
        this.suite = suite;
        this.answers = Answers.of(suite);
    }

    /** Never fails and never changes the result: what cannot be worked out is left out, and noted in the troubles. */
    public Feedback explain(Examination examination, Workers workers) {
        Feedback bare = Feedback.of(examination.result(), suite.revision());
        Observed observed = examination.observed();
        return observed == null ? bare : attempt(() -> explain(examination.result(), observed, workers), bare);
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
        List<Failed> failures = failures(result, observed, workers);
        Standing standing = observed.whole()
                ? Standing.of(suite, failures.stream().map(Failed::id).collect(Collectors.toSet()))
                : Standing.FINISHED;
        List<Folding.Group> groups = observed.whole()
                ? Folding.of(suite, failures)
                : failures.stream()
                        .map(failed -> new Folding.Group(failed, List.of()))
                        .toList();
        Map<String, Probed> probed = attempt(() -> probe(groups, standing, observed), Map.of());
        List<Finding> findings = new ArrayList<>();
        for (Folding.Group group : groups) {
            Failed root = group.root();
            findings.add(finding(root, null, standing, probed.getOrDefault(root.id(), Probed.NOTHING), workers));
            group.followers()
                    .forEach(failed -> findings.add(finding(failed, root.id(), standing, Probed.NOTHING, workers)));
        }
        return new Feedback(
                result,
                suite.revision(),
                findings,
                standing.next(),
                ClassTree.of(observed.build().main(), observed.drawnBy()),
                observed.sources(),
                observed.tests());
    }

    private List<Failed> failures(Result result, Observed observed, Workers workers) {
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
        Map<String, KnownMistake> names =
                failures.isEmpty() ? Map.of() : attempt(() -> answers.name(observed.traces(), workers), Map.of());
        return failures.stream()
                .map(failed -> failed.named(names.get(failed.id())))
                .toList();
    }

    private Map<String, Probed> probe(List<Folding.Group> groups, Standing standing, Observed observed) {
        boolean prints = observed.sources().values().stream()
                .anyMatch(source -> source.contains("System.out") || source.contains("System.err"));
        List<Prober.Question> questions = groups.stream()
                .map(Folding.Group::root)
                .filter(root -> !isLater(root, standing))
                .flatMap(root -> Testimony.question(root, prints).stream())
                .limit(MOST_PROBES)
                .toList();
        List<Probed> replies = observed.prober().ask(questions);
        Map<String, Probed> probed = new LinkedHashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            probed.put(questions.get(i).entry().id(), replies.get(i));
        }
        return probed;
    }

    private boolean isLater(Failed failed, Standing standing) {
        return suite.milestoneOf(failed.entry()) > standing.horizon();
    }

    private Finding finding(
            Failed failed, @Nullable String follows, Standing standing, Probed probed, Workers workers) {
        boolean later = isLater(failed, standing);
        List<Frame> expected = later
                ? List.of()
                : attempt(() -> answers.expected(failed.entry(), workers), Optional.<Trace>empty())
                        .map(Trace::frames)
                        .orElse(List.of());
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
                failed.mistake());
    }
}
