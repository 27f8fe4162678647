package playmark.grader.assignment;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.designrules.DesignRule;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.WorkLimits;

/**
 * What one {@code assignment.yaml} says.
 *
 * @param rules the rules that scenarios test, by id, in the file's order
 * @param starter the folder that students start from
 * @param reference the folder of the model solution, which students' copies of an assignment lack
 * @param generator the file, in the reference's folder, that says which games to explore a solution with
 * @param deadline that of the whole assignment
 * @param collected the milestone that this has been narrowed to
 */
public record Assignment(
        Path file,
        String title,
        HandoutRules handout,
        Rubric rubric,
        Map<String, HandoutRule> rules,
        List<Milestone> milestones,
        List<DesignRule> design,
        List<ManualItem> manual,
        WorkLimits limits,
        AuditSettings audit,
        CauseSettings causes,
        ScenarioDefaults defaults,
        @Nullable Path starter,
        @Nullable Path reference,
        @Nullable Path generator,
        @Nullable WrittenDeadline deadline,
        @Nullable Milestone collected) {

    /** The name of an assignment's file. */
    public static final String FILE_NAME = "assignment.yaml";

    public Game game() {
        return defaults.game();
    }

    public NamedFigures figures() {
        return defaults.figures();
    }

    /** The rules whose wording states a figure, and which a wrong value therefore breaks. */
    public Set<String> rulesStating(NamedFigure figure) {
        return rules.keySet().stream()
                .filter(rule -> states(rule, figure))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** Whether a rule of the handout, graded or not, states a figure. */
    public boolean states(String rule, NamedFigure figure) {
        return handout.figures().getOrDefault(rule, List.of()).stream()
                .anyMatch(stated -> figures().namedIn(stated.formula()).contains(figure));
    }

    /** The title, with that of the milestone that is being graded. */
    public String heading() {
        return collected == null ? title : title + ": " + collected.title();
    }

    /** The id of the milestone that is being graded, or null for the whole assignment. */
    public @Nullable String milestoneId() {
        return collected == null ? null : collected.id();
    }

    List<String> milestoneIds() {
        return milestones.stream().map(Milestone::id).toList();
    }

    int milestoneOf(ScenarioSuite.Entry entry) {
        return entry.scenario().prerequisites().keySet().stream()
                .mapToInt(this::milestoneOfRule)
                .reduce(milestoneOfRule(entry.rule().id()), Math::max);
    }

    private int milestoneOfRule(String rule) {
        return (int) milestones.stream()
                .takeWhile(milestone -> !milestone.rules().contains(rule))
                .count();
    }

    /** As if it ended with a milestone, and gave points for behaviour alone. */
    Assignment upTo(Milestone last, double points) {
        return new Assignment(
                file,
                title,
                handout,
                new Rubric(points, 0, 0, rubric.goal()),
                rules,
                milestones.subList(0, milestones.indexOf(last) + 1),
                List.of(),
                List.of(),
                limits,
                audit,
                causes,
                defaults,
                starter,
                reference,
                generator,
                deadline,
                last);
    }

    /** The folder that holds the scenarios. */
    public Path folder() {
        return file.resolveSibling(".").normalize();
    }

    /** Whether a file belongs to the starter or the reference, either of which may lie among the scenarios. */
    public boolean isSolutionFile(Path other) {
        Path path = other.toAbsolutePath().normalize();
        return (reference != null && path.startsWith(reference)) || (starter != null && path.startsWith(starter));
    }

    /** A scenario with no rule is never graded, and may be a saved game of any length. */
    public WorkLimits limitsFor(boolean citesRule) {
        return citesRule ? limits : limits.perTickOnly();
    }

    /** The model solution, for a command that cannot do without it. */
    public Path requireReference() {
        if (reference == null) {
            throw new InputException(file, "names no reference solution");
        }
        return reference;
    }

    /** The reference's known mistakes and tolerated orders. */
    public VariantCatalogue catalogue() {
        return VariantCatalogue.read(requireReference(), figures());
    }
}
