package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.designrules.DesignRule;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.TestsGoal;
import playmark.grader.base.trace.WorkLimits;
import playmark.text.Spelling;

/** Reads {@code assignment.yaml}, and the handout that it names. */
public final class AssignmentReader {
    private static final int FORMAT = 1;
    private static final double DEFAULT_COVERAGE = 0.8;
    private static final double DEFAULT_CAUGHT = 0.9;
    private static final int MOST_FAULTS = 200;
    private static final double LEAST_POINTS = 0.01;
    private static final List<String> KEYS = List.of(
            "format",
            "title",
            "game",
            "provided",
            "seed",
            "handout",
            "starter",
            "reference",
            "generator",
            "levels",
            "rubric",
            "figures",
            "options",
            "limits",
            "rules",
            "milestones",
            "deadline",
            "design",
            "tests",
            "manual",
            "causes",
            "audit");

    private final Path file;
    private final YamlNode root;

    private AssignmentReader(Path file) {
        this.file = file.toAbsolutePath().normalize();
        this.root = YamlNode.read(file);
    }

    public static Assignment read(Path file) {
        return new AssignmentReader(file).assignment();
    }

    private Assignment assignment() {
        root.allowFormat(FORMAT).allowKeys("key", KEYS);
        Game game = game(root.get("game"));
        HandoutRules handout = HandoutRules.read(existing(root.get("handout")));
        Map<String, HandoutRule> rules = rules(root.get("rules"), handout);
        List<DesignRule> design =
                root.find("design").map(node -> design(node, game, handout)).orElse(List.of());
        Path levels = root.find("levels").map(this::existing).orElse(file.resolveSibling("levels"));
        NamedFigures figures = NamedFigures.read(root);
        return new Assignment(
                file,
                root.get("title").words(),
                handout,
                rubric(design),
                rules,
                milestones(rules.keySet()),
                design,
                ManualItem.readAll(root),
                root.find("limits").map(AssignmentReader::limits).orElse(WorkLimits.DEFAULT),
                root.find("audit")
                        .map(node -> AuditSettings.read(node, rules.keySet()))
                        .orElse(AuditSettings.DEFAULT),
                root.find("causes").map(CauseSettings::read).orElse(CauseSettings.DEFAULT),
                new ScenarioDefaults(game, game.defaultOptions(), 0, levels, figures)
                        .overlaidWith(figures.appliedTo(root)),
                root.find("starter").map(this::existing).orElse(null),
                root.find("reference").map(this::existing).orElse(null),
                root.find("generator").flatMap(this::inReference).orElse(null),
                deadline(root),
                null);
    }

    /** What is kept in the reference's folder goes wherever that goes, and so never to students. */
    private Optional<Path> inReference(YamlNode name) {
        return root.find("reference").map(this::existing).map(folder -> {
            Path path = name.pathFrom(folder.resolve(Assignment.FILE_NAME)).normalize();
            if (!path.startsWith(folder.normalize())) {
                throw name.problem("'generator' must name a file inside the reference's folder");
            }
            return path;
        });
    }

    private Game game(YamlNode name) {
        Map<String, Game> games = new LinkedHashMap<>();
        root.find("provided")
                .map(folder -> List.of(GameLibrary.add(existing(folder))))
                .orElseGet(GameLibrary::all)
                .forEach(game -> games.put(game.id(), game));
        return Objects.requireNonNull(games.get(name.oneOf("game", games.keySet())));
    }

    private Path existing(YamlNode relative) {
        Path path = relative.pathFrom(file).normalize();
        if (!Files.exists(path)) {
            throw relative.problem("there is no " + TextFileReader.name(path));
        }
        return path;
    }

    private Rubric rubric(List<DesignRule> design) {
        YamlNode parts = root.get("rubric").allowKeys("behaviour", "design", "tests");
        double designPoints = parts.find("design").map(YamlNode::amount).orElse(0.0);
        if (designPoints > 0 && design.stream().allMatch(rule -> rule.weight() == 0)) {
            throw parts.get("design").problem("design has points, but no design rule has a weight to earn them by");
        }
        TestsGoal goal = root.find("tests").map(AssignmentReader::goal).orElse(new TestsGoal(0, DEFAULT_COVERAGE));
        YamlNode behaviour = parts.get("behaviour");
        if (behaviour.amount() == 0) {
            throw behaviour.problem("'behaviour' must be above 0");
        }
        return new Rubric(
                behaviour.amount(),
                designPoints,
                parts.find("tests").map(YamlNode::amount).orElse(0.0),
                goal);
    }

    private static TestsGoal goal(YamlNode tests) {
        int faults = tests.allowKeys("faults", "caught", "coverage")
                .find("faults")
                .map(count -> count.integer(1, MOST_FAULTS))
                .orElse(0);
        Optional<YamlNode> stray = tests.find(faults > 0 ? "coverage" : "caught");
        if (stray.isPresent()) {
            throw stray.get().problem("tests are scored either by 'faults' and 'caught', or by 'coverage' alone");
        }
        String key = faults > 0 ? "caught" : "coverage";
        double share = tests.find(key).map(YamlNode::number).orElse(faults > 0 ? DEFAULT_CAUGHT : DEFAULT_COVERAGE);
        if (share <= 0 || share > 1) {
            throw tests.get(key).problem("'" + key + "' must be above 0 and at most 1, such as 0.8 for 80%");
        }
        return new TestsGoal(faults, share);
    }

    private static WorkLimits limits(YamlNode node) {
        node.allowKeys("workPerTick", "workPerScenario");
        Function<YamlNode, Long> amount = work -> work.whole(1, 1_000_000_000_000L);
        return new WorkLimits(
                node.find("workPerTick").map(amount).orElse(WorkLimits.DEFAULT.workPerTick()),
                node.find("workPerScenario").map(amount).orElse(WorkLimits.DEFAULT.workPerScenario()));
    }

    private static Map<String, HandoutRule> rules(YamlNode node, HandoutRules handout) {
        Map<String, YamlNode> entries = node.entries();
        entries.forEach((id, settings) -> requireWording(id, settings, handout));
        Map<String, HandoutRule> rules = new LinkedHashMap<>();
        entries.forEach((id, settings) -> {
            settings.allowKeys("weight", "needs");
            double weight = settings.find("weight").map(YamlNode::amount).orElse(1.0);
            rules.put(id, new HandoutRule(id, weight, ruleIds(settings.itemsOf("needs"), entries.keySet())));
        });
        entries.forEach((id, settings) -> {
            if (needs(rules, id, id, new HashSet<>())) {
                throw settings.problem("the rule " + id + " needs itself, directly or through others");
            }
        });
        return Collections.unmodifiableMap(rules);
    }

    private static boolean needs(Map<String, HandoutRule> rules, String from, String wanted, Set<String> seen) {
        HandoutRule rule = rules.get(from);
        return rule != null
                && seen.add(from)
                && rule.needs().stream().anyMatch(next -> next.equals(wanted) || needs(rules, next, wanted, seen));
    }

    private static List<DesignRule> design(YamlNode node, Game game, HandoutRules handout) {
        node.entries().forEach((id, settings) -> requireWording(id, settings, handout));
        return DesignRule.readAll(node, game);
    }

    private static void requireWording(String id, YamlNode place, HandoutRules handout) {
        if (!handout.rules().containsKey(id)) {
            String hint = Spelling.nearest(id, handout.rules().keySet())
                    .map(near -> "did you mean '" + near + "'? If not, ")
                    .orElse("");
            throw place.problem("the handout has no rule '" + id + "'; " + hint + "add a list item that starts **`" + id
                    + "`** to " + TextFileReader.name(handout.file()));
        }
    }

    private List<Milestone> milestones(Collection<String> rules) {
        List<Milestone> milestones = new ArrayList<>();
        root.entriesOf("milestones").forEach((id, settings) -> {
            settings.allowKeys("title", "rules", "points", "deadline", "column");
            milestones.add(new Milestone(
                    id,
                    settings.get("title").words(),
                    ruleIds(settings.get("rules").items(), rules),
                    settings.find("points").map(AssignmentReader::maximum).orElse(null),
                    deadline(settings),
                    settings.find("column").map(YamlNode::words).orElse(null)));
        });
        return List.copyOf(milestones);
    }

    static double maximum(YamlNode points) {
        if (points.number() < LEAST_POINTS) {
            throw points.problem("'points' must be at least " + LEAST_POINTS);
        }
        return points.number();
    }

    private static @Nullable WrittenDeadline deadline(YamlNode parent) {
        return parent.find("deadline")
                .map(date -> new WrittenDeadline(date.text(), date.line()))
                .orElse(null);
    }

    static List<String> ruleIds(List<YamlNode> items, Collection<String> rules) {
        return items.stream().map(item -> item.oneOf("rule", rules)).toList();
    }
}
