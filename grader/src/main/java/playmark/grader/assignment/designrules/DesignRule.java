package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.engine.Game.Look;
import playmark.grader.base.read.YamlNode;

/**
 * One entry of an assignment's {@code design} section.
 *
 * @param id the id by which the handout words this rule, such as {@code design.base}
 * @param weight its share of the design points; a rule of weight 0 is advice
 * @param allowed how many offences cost nothing
 * @param zeroAt how many offences cost all its points; fewer cost in proportion
 * @param needs the id of an earlier rule, without which this one would hold for want of anything to break it
 */
public record DesignRule(
        String id,
        String title,
        double weight,
        List<Look> sprites,
        DesignRuleKind kind,
        int allowed,
        int zeroAt,
        @Nullable String needs) {
    private static final String PREFIX = "design.";

    /** Reads a map from rule id to settings, in the file's order. */
    public static List<DesignRule> readAll(YamlNode designSection, Game game) {
        List<DesignRule> rules = new ArrayList<>();
        designSection
                .entries()
                .forEach((id, settings) -> rules.add(new DesignRuleReader(settings, game)
                        .read(id, rules.stream().map(DesignRule::id).toList())));
        return List.copyOf(rules);
    }

    String checkId() {
        return "design/" + id.substring(PREFIX.length());
    }

    /** The share of its points that so many offences leave. */
    double keptAfter(int offences) {
        return offences <= allowed ? 1 : Math.max(0, (double) (zeroAt - offences) / (zeroAt - allowed));
    }

    /** Whether its sprites are to share code with each other alone. */
    public boolean namesAFamily() {
        return kind instanceof SharedClassRule shared && shared.exclusive();
    }
}
