package playmark.grader.feedback.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.Phrases;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.report.TerminalWriter.Ink;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ObjectComparator;

/** Writes failures one at a time, and quotes each rule once. */
final class FailureTextWriter {
    private static final int MOST_FOLLOWERS = 4;
    private static final Set<FailureSubject> WITHOUT_BOARDS = Set.of(Single.TEXT, Single.FAULT);

    private final Set<String> quoted = new HashSet<>();
    private final Assignment assignment;
    private final ReportAudience reader;
    private final TerminalWriter out;

    FailureTextWriter(Assignment assignment, ReportAudience reader, TerminalWriter out) {
        this.assignment = assignment;
        this.reader = reader;
        this.out = out;
    }

    void heading(ScoredCheck check) {
        boolean advice = check.maxScore() == 0;
        out.add(advice ? Ink.YELLOW : Ink.RED, advice ? "- " : "✗ ")
                .add(Ink.BOLD, String.format(Locale.ROOT, "%-70s", check.title()))
                .line(String.format(
                        Locale.ROOT,
                        " %11s   %s",
                        advice ? "advice" : PointsMath.outOf(check.score(), check.maxScore()),
                        check.id()));
    }

    /** A check with no more to it than its message. */
    void plain(ScoredCheck check) {
        heading(check);
        explanation(check);
        out.gap();
    }

    void explanation(ScoredCheck check) {
        message(check);
        rule(check);
    }

    void full(ExplainedFailure finding, List<ExplainedFailure> followers, Optional<ExplainedCause> cause) {
        ScoredCheck check = finding.check();
        heading(check);
        explanation(finding, cause);
        followers(followers, cause.filter(each -> each.cause().proved()).isPresent());
        out.line(Ink.FAINT, "  Watch it: " + reader.page() + "#" + check.id());
        if (reader.hasHidden() || !check.hidden()) {
            out.line(Ink.FAINT, "  Run it again: " + reader.again(check.id()));
        }
        out.gap();
    }

    void explanation(ExplainedFailure finding, Optional<ExplainedCause> cause) {
        ScoredCheck check = finding.check();
        cause.map(ExplainedCause::firstSign)
                .filter(sign -> !sign.isEmpty())
                .ifPresent(sign -> out.paragraph(Ink.PLAIN, 2, sign));
        message(check);
        new RecentInputText(new ObjectComparator(assignment.game()))
                .upTo(finding.tick(), finding.inputs())
                .ifPresent(words -> out.paragraph(Ink.PLAIN, 2, words));
        if (!WITHOUT_BOARDS.contains(finding.subject())) {
            SideBySideBoards.draw(finding, assignment.game(), out);
        }
        for (ExplainedFailure.Calls calls : finding.calls()) {
            out.paragraph(Ink.PLAIN, 2, calls.what() + (calls.places().isEmpty() ? "." : ":"));
            calls.places().forEach(place -> out.line(Ink.BOLD, "    " + place));
        }
        if (!finding.printed().isEmpty()) {
            out.line("  Your code printed:");
            finding.printed()
                    .forEach(line -> out.add(Ink.FAINT, "    tick " + line.tick() + " | ")
                            .line(line.text()));
        }
        rule(check);
        MistakeHint mistake = finding.mistake();
        if (mistake != null) {
            out.paragraph(Ink.YELLOW, 2, "This looks like a known mistake: " + sentence(mistake.title()));
            out.paragraph(Ink.YELLOW, 2, "Hint: " + sentence(mistake.hint()));
        }
        cause.ifPresent(this::place);
    }

    /** Where the bug is, if that is known. */
    void place(ExplainedCause cause) {
        if (!cause.advice().isEmpty()) {
            out.paragraph(Ink.BOLD, 2, cause.advice());
            out.line("      " + cause.code());
        }
        if (!cause.mended().isEmpty()) {
            out.line("    It passes as:");
            out.line("      " + cause.mended());
        }
    }

    /** One entry for each refusal that the failures shown in full do not already place. */
    void refusals(List<ExplainedFailure> all, List<ExplainedFailure> shown) {
        Map<String, List<ScoredCheck>> stopped = new LinkedHashMap<>();
        for (ExplainedFailure finding : all) {
            if (finding.refusal() != null) {
                stopped.computeIfAbsent(finding.refusal(), any -> new ArrayList<>())
                        .add(finding.check());
            }
        }
        shown.stream()
                .filter(finding -> finding.subject() == Single.FAULT)
                .map(ExplainedFailure::refusal)
                .forEach(stopped::remove);
        stopped.forEach((refusal, checks) -> {
            out.line(Ink.RED, refusal + ".");
            out.line("  It stops " + worth(checks, "scenario") + ".");
            checks.stream()
                    .filter(check -> reader.hasHidden() || !check.hidden())
                    .findFirst()
                    .ifPresent(check -> out.line(Ink.FAINT, "  See one: " + reader.again(check.id())));
            out.gap();
        });
    }

    private static String sentence(String text) {
        String words = text.strip().replaceAll("\\s+", " ");
        return words.matches(".*[.?!]") ? words : words + ".";
    }

    /** Indented lines are stacks, source or status lines, in which a break would mislead. */
    private void message(ScoredCheck check) {
        check.message().lines().forEach(line -> {
            if (line.startsWith(" ")) {
                out.line("  " + line);
            } else {
                out.paragraph(Ink.PLAIN, 2, line);
            }
        });
    }

    private void rule(ScoredCheck check) {
        String wording = assignment.handout().rules().get(check.rule());
        if (wording != null && quoted.add(check.rule())) {
            out.paragraph(Ink.PLAIN, 2, "Rule " + check.rule() + ": " + wording);
        }
    }

    private void followers(List<ExplainedFailure> followers, boolean proved) {
        if (!followers.isEmpty()) {
            String named = Phrases.list(
                    followers.stream().map(each -> each.check().id()).toList(), MOST_FOLLOWERS);
            out.paragraph(
                    Ink.PLAIN,
                    2,
                    (proved ? "The same change mends " : "Failing in the same way, or over the same rule: ") + named
                            + ".");
        }
    }

    /** Such as {@code 3 scenarios (2.5 points)}. */
    static String worth(List<ScoredCheck> checks, String noun) {
        double points = PointsMath.sum(checks, check -> check.maxScore() - check.score());
        return Phrases.count(checks.size(), noun) + " (" + PointsMath.counted(points) + ")";
    }
}
