package playmark.grader.scenario;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import playmark.grader.input.YamlNode;
import playmark.grader.trace.Script;
import playmark.stage.Setup;

/** Reads scenario files. Whatever is wrong with one is an {@code InputException} that names the line. */
public final class ScenarioReader {
    private static final int FORMAT = 1;
    private static final List<String> KEYS = List.of(
            "format", "title", "rule", "needs", "hidden", "weight", "maze", "mazes", "options", "files", "levels",
            "start", "seed", "dice", "diceFor", "steps");

    private final ScenarioDefaults defaults;

    public ScenarioReader(ScenarioDefaults defaults) {
        this.defaults = defaults;
    }

    public Scenario read(Path file, String id) {
        YamlNode root = YamlNode.read(file);
        // First, because a newer format would otherwise be reported as its unknown keys.
        root.find("format").ifPresent(ScenarioReader::checkFormat);
        root.allowKeys("key", KEYS);
        String title = words(root.get("title"), "title");
        Optional<YamlNode> rule = root.find("rule");
        Budget budget = new Budget();
        Setup setup = new SetupReader(defaults, budget).read(root, file);
        Schedule schedule = new StepReader(defaults.game(), budget).read(root.get("steps"));
        return new Scenario(
                id,
                file,
                title,
                rule.map(node -> words(node, "rule")).orElse(null),
                rule.map(YamlNode::line).orElse(1),
                root.find("needs").map(ScenarioReader::needs).orElse(Map.of()),
                root.find("hidden").map(YamlNode::bool).orElse(false),
                root.find("weight").map(ScenarioReader::weight).orElse(1.0),
                new Script(setup, schedule.inputs()),
                schedule.expectations());
    }

    private static void checkFormat(YamlNode node) {
        int format = node.integer(1, Integer.MAX_VALUE);
        if (format > FORMAT) {
            throw node.problem("format " + format + " needs a newer Playmark; this one reads format " + FORMAT);
        }
    }

    private static String words(YamlNode node, String key) {
        if (node.text().isBlank()) {
            throw node.problem("'" + key + "' is empty");
        }
        return node.text().strip();
    }

    private static Map<String, Integer> needs(YamlNode node) {
        Map<String, Integer> needs = new LinkedHashMap<>();
        node.items().forEach(item -> needs.put(words(item, "needs"), item.line()));
        return Collections.unmodifiableMap(needs);
    }

    private static double weight(YamlNode node) {
        if (node.number() <= 0) {
            throw node.problem("'weight' must be above 0");
        }
        return node.number();
    }
}
