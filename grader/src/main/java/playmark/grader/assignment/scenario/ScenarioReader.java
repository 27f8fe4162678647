package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import playmark.engine.Game;
import playmark.grader.base.condition.ObjectPattern;
import playmark.grader.base.condition.TickCondition;
import playmark.grader.base.read.YamlNode;
import playmark.stage.Setup;

/** Reads scenario files. Whatever is wrong with one is an {@code InputException} that names the line. */
public final class ScenarioReader {
    private static final int FORMAT = 1;
    private static final List<String> KEYS = List.of(
            "format", "title", "rule", "needs", "hidden", "weight", "board", "maze", "mazes", "options", "files",
            "levels", "start", "seed", "dice", "diceFor", "steps");

    private final ScenarioDefaults defaults;

    public ScenarioReader(ScenarioDefaults defaults) {
        this.defaults = defaults;
    }

    public Scenario read(Path file, String id) {
        return read(file, id, YamlNode.read(file));
    }

    /** Reads a text that is meant for a file, and may not be in it yet. */
    public Scenario read(Path file, String id, YamlNode written) {
        YamlNode root = defaults.figures().appliedTo(written);
        checkKeys(root);
        String title = root.get("title").words();
        Optional<YamlNode> rule = root.find("rule");
        ParseWorkLimit limit = new ParseWorkLimit();
        Setup setup = new GameSetupReader(defaults, limit).read(root, file);
        var conditions = new ConditionReader(defaults.game(), limit);
        TickScheduleBuilder schedule = new StepReader(defaults.game(), limit, conditions::read).read(root.get("steps"));
        return new Scenario(
                id,
                file,
                defaults.game(),
                title,
                rule.map(YamlNode::words).orElse(null),
                rule.map(YamlNode::line).orElse(1),
                needs(root),
                root.find("hidden").map(YamlNode::bool).orElse(false),
                root.find("weight").map(ScenarioReader::weight).orElse(1.0),
                schedule.script(setup),
                schedule.expectations());
    }

    /** Reads the set-up and the steps but not the conditions, which may be unfinished. */
    public ScenarioDraft draft(Path file, YamlNode written) {
        YamlNode root = defaults.figures().appliedTo(written);
        checkKeys(root);
        ParseWorkLimit limit = new ParseWorkLimit();
        Setup setup = new GameSetupReader(defaults, limit).read(root, file);
        IdentityHashMap<TickCondition, YamlNode> unread = new IdentityHashMap<>();
        var steps = new StepReader(defaults.game(), limit, node -> {
            TickCondition standIn = new TickCondition.All(List.of());
            unread.put(standIn, node);
            return standIn;
        });
        TickScheduleBuilder schedule = steps.read(root.get("steps"));
        List<ScenarioDraft.Check> checks = new ArrayList<>();
        for (TimedExpectation when : schedule.expectations()) {
            if (when instanceof TimedExpectation.Always always) {
                checks.add(new ScenarioDraft.Check(Objects.requireNonNull(unread.get(always.condition())), when));
            } else if (when instanceof TimedExpectation.Sometime sometime && sometime.awaited() == null) {
                checks.add(new ScenarioDraft.Check(Objects.requireNonNull(unread.get(sometime.condition())), when));
            }
        }
        return new ScenarioDraft(schedule.script(setup), steps.ends(), checks, unread.isEmpty());
    }

    /** Reads one entry of a condition. */
    public TickCondition entry(String key, YamlNode value) {
        return new ConditionReader(defaults.game(), new ParseWorkLimit()).entry(key, value);
    }

    /** Reads what is said of one object so far, passing over blanks. */
    public ObjectPattern pattern(Game.Look sprite, YamlNode node) {
        return new ObjectPatternReader(defaults.game(), sprite, true).read(node);
    }

    private static void checkKeys(YamlNode root) {
        root.allowFormat(FORMAT).find("edits").ifPresent(edits -> {
            throw edits.problem("a file with 'edits' is no scenario: a known mistake goes in the reference's folder,"
                    + " as mistakes/ID.yaml, and a tolerated order as orders/ID.yaml");
        });
        root.find("game").ifPresent(game -> {
            throw game.problem("a scenario has no 'game': an assignment's file must be named exactly assignment.yaml");
        });
        root.allowKeys("key", KEYS);
    }

    private static Map<String, Integer> needs(YamlNode root) {
        Map<String, Integer> needs = new LinkedHashMap<>();
        root.itemsOf("needs").forEach(item -> needs.put(item.words(), item.line()));
        return Collections.unmodifiableMap(needs);
    }

    private static double weight(YamlNode node) {
        if (node.number() <= 0) {
            throw node.problem("'weight' must be above 0");
        }
        return node.number();
    }
}
