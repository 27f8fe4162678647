package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;

/**
 * One reason why a submission lost points. It is small, since a whole class's are held at once.
 *
 * @param place such as {@code Player.java:31}, or empty
 * @param proved whether an edit at that place mended it
 * @param mistake the title of the known mistake that it is, or empty
 */
public record LossCause(String rule, double points, String place, boolean proved, String mistake) {

    /**
     * A result's causes, and then each failed check that none of them accounts for, as a cause of its own.
     *
     * @param mistakeTitles by id; an id stands in for a title that is not there
     * @param loss the points that a failed check is to be blamed for; a cause with none is left out
     */
    public static List<LossCause> allOf(
            RawResult result,
            List<FailureCause> causes,
            Map<String, String> mistakeTitles,
            ToDoubleFunction<ScoredCheck> loss) {
        Map<String, ScoredCheck> unexplained = new LinkedHashMap<>();
        result.checks().stream()
                .filter(check -> check.status() == ScoredCheck.Status.FAILED)
                .forEach(check -> unexplained.put(check.id(), check));
        List<LossCause> all = new ArrayList<>();
        for (FailureCause cause : causes) {
            double points = cause.checks().stream()
                    .flatMap(id -> Stream.ofNullable(unexplained.get(id)))
                    .mapToDouble(loss)
                    .sum();
            cause.checks().forEach(unexplained::remove);
            String mistake = cause.mistake();
            all.add(new LossCause(
                    cause.rule().intern(),
                    points,
                    cause.file() == null ? "" : cause.file() + ":" + cause.line(),
                    cause.proved(),
                    mistake == null
                            ? ""
                            : mistakeTitles.getOrDefault(mistake, mistake).intern()));
        }
        unexplained
                .values()
                .forEach(check ->
                        all.add(new LossCause(check.rule().intern(), loss.applyAsDouble(check), "", false, "")));
        return all.stream().filter(cause -> cause.points() > 0).toList();
    }
}
