package playmark.grader.authoring.explore;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.skeleton.Die;
import playmark.text.Spelling;

/** Reads the file that an assignment names as its {@code generator}. */
public final class GeneratorFileReader {
    private static final int FORMAT = 1;
    private static final int MOST_STEPS = 1000;
    private static final int MOST_MAZES = 100;
    private static final List<String> GRID_VERBS = List.of("wait", "until", "go", "near", "hide");
    private static final List<String> FREE_VERBS = List.of("wait", "until", "hold", "release", "point", "click");
    private static final Pattern RANGE = Pattern.compile("([0-9]{1,4})(?:\\.\\.([0-9]{1,4}))?");
    private static final int LONGEST_WAIT = 999;

    private final Assignment assignment;
    private final Game game;
    private final YamlNode root;
    private final List<String> sprites;
    private final Map<String, PlanStep> words = new LinkedHashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();

    private GeneratorFileReader(Assignment assignment, Path file) {
        this.assignment = assignment;
        this.game = assignment.game();
        this.sprites = game.sprites().stream().map(Game.Look::id).toList();
        List<String> keys = new ArrayList<>(game.board().grid() ? List.of("player", "moves", "obstacles") : List.of());
        keys.addAll(List.of("format", "legend", "phrases", "settings", "rules", "games"));
        this.root = YamlNode.read(file).allowFormat(FORMAT).allowKeys("key", keys);
    }

    /** Throws at the file's first fault. */
    public static void check(Assignment assignment) {
        read(assignment);
    }

    static RandomGameGenerator read(Assignment assignment) {
        assignment.requireReference();
        Path file = assignment.generator();
        if (file == null) {
            throw new InputException(
                    assignment.file(),
                    "names no 'generator', so there are no games to explore with; see docs/assignments.md");
        }
        return new GeneratorFileReader(assignment, file).generator();
    }

    private RandomGameGenerator generator() {
        game.keys().forEach(key -> words.put(key, new PlanStep.Press(key)));
        words.put("mark", new PlanStep.Mark());
        // A phrase can use only those above it, so none can go on for ever.
        root.entriesOf("phrases").forEach((name, node) -> {
            List<YamlNode> plans = some(node);
            var phrase = new PlanStep.Phrase(plans.stream().map(this::plan).toList());
            lengths.put(name, plans.stream().mapToInt(this::length).max().orElse(1));
            if (words.put(name, phrase) != null) {
                throw node.problem("'" + name + "' is already a word of plans");
            }
        });
        GridPathFinder pathFinder = game.board().grid() ? pathFinder() : null;
        List<GameFamily> families =
                root.get("games").entries().values().stream().map(this::family).toList();
        if (families.isEmpty()) {
            throw root.get("games").problem("'games' needs at least one kind of game");
        }
        return new RandomGameGenerator(assignment.defaults(), pathFinder, families, rules(root.get("rules")));
    }

    private GridPathFinder pathFinder() {
        Map<String, GridPathFinder.Square> moves = new LinkedHashMap<>();
        root.get("moves").allowKeys("key", game.keys()).entries().forEach((key, step) -> {
            if (step.items().size() != 2) {
                throw step.problem("a move is [dx, dy]");
            }
            int dx = step.items().get(0).integer(-1, 1);
            int dy = step.items().get(1).integer(-1, 1);
            moves.put(key, new GridPathFinder.Square(dx, dy));
        });
        List<String> obstacles = root.get("obstacles").items().stream()
                .map(item -> item.oneOf("sprite", sprites))
                .toList();
        return new GridPathFinder(game.board(), root.get("player").oneOf("sprite", sprites), moves, obstacles);
    }

    private GameFamily family(YamlNode node) {
        node.allowKeys("mazes", "mazeCount", "after", "settings", "plan", "rules");
        Map<Character, String> legend = new HashMap<>();
        root.entriesOf("legend").forEach((symbol, squares) -> {
            if (symbol.length() != 1 || squares.text().isEmpty()) {
                throw squares.problem("the legend gives one character the characters that it may become");
            }
            legend.put(symbol.charAt(0), squares.text());
        });
        Map<String, YamlNode> named = root.entriesOf("settings");
        List<List<GameFamily.Setting>> settings =
                node.find("settings").map(GeneratorFileReader::some).orElse(List.of()).stream()
                        .map(name -> Objects.requireNonNull(named.get(name.oneOf("setting", named.keySet()))))
                        .map(choice -> some(choice).stream().map(this::setting).toList())
                        .toList();
        Map<String, String> rules = rules(root.get("rules"));
        if (!rules.containsKey(RandomGameGenerator.OTHERWISE)) {
            throw root.get("rules").problem("'rules' needs '" + RandomGameGenerator.OTHERWISE + "'");
        }
        node.find("rules").ifPresent(own -> rules.putAll(rules(own)));
        boolean noBoard = !game.board().grid()
                && node.find("mazes").isEmpty()
                && node.find("mazeCount").isEmpty();
        List<Integer> mazeCounts = node.find("mazeCount")
                .map(list -> some(list).stream()
                        .map(each -> each.integer(0, game.board().grid() ? MOST_MAZES : 1))
                        .toList())
                .orElse(List.of(noBoard ? 0 : 1));
        List<String> after = node.find("after").map(GeneratorFileReader::texts).orElse(List.of());
        return new GameFamily(
                node,
                noBoard ? List.of() : texts(node.get("mazes")),
                legend,
                mazeCounts,
                after,
                settings,
                plan(node.get("plan")),
                rules);
    }

    private Map<String, String> rules(YamlNode node) {
        List<String> subjects = new ArrayList<>(List.of(RandomGameGenerator.OTHERWISE));
        ObservedSubject.of(game).forEach(subject -> subjects.add(subject.id()));
        Map<String, String> rules = new HashMap<>();
        node.allowKeys("subject", subjects)
                .entries()
                .forEach((subject, rule) ->
                        rules.put(subject, rule.oneOf("rule", assignment.rules().keySet())));
        return rules;
    }

    private GameFamily.Setting setting(YamlNode node) {
        List<String> names = new ArrayList<>(assignment.defaults().options().keySet());
        game.dice().forEach(die -> names.add(die.name()));
        Map<String, List<String>> options = new TreeMap<>();
        node.allowKeys("option or die", names).entries().forEach((name, values) -> options.put(name, texts(values)));
        Map<String, List<String>> dice = new TreeMap<>();
        for (Die<?> die : game.dice()) {
            if (options.remove(die.name()) != null) {
                dice.put(
                        die.name(),
                        some(node.get(die.name())).stream()
                                .map(face -> face.oneOf("face", die.faceNames()))
                                .toList());
            }
        }
        return new GameFamily.Setting(options, dice);
    }

    private List<PlanStep> plan(YamlNode node) {
        if (length(node) > MOST_STEPS) {
            throw node.problem("with its phrases spelt out, a plan may have at most " + MOST_STEPS + " words");
        }
        return split(node.text(), "\\s+").stream().map(word -> step(word, node)).toList();
    }

    private int length(YamlNode plan) {
        return split(plan.text(), "\\s+").stream()
                .mapToInt(word -> lengths.getOrDefault(word, 1))
                .sum();
    }

    private PlanStep step(String word, YamlNode place) {
        int colon = word.indexOf(':');
        if (colon < 0) {
            return Objects.requireNonNull(words.get(known("word", word, words.keySet(), place)));
        }
        String verb = word.substring(0, colon);
        String rest = word.substring(colon + 1);
        return switch (known("verb", verb, game.board().grid() ? GRID_VERBS : FREE_VERBS, place)) {
            case "wait", "until" -> pause(verb, rest, place);
            case "hold" -> new PlanStep.Hold(known("key name", rest, game.keys(), place));
            case "release" ->
                new PlanStep.Release(
                        rest.equals("all") ? game.keys() : List.of(known("key name", rest, game.keys(), place)));
            case "point", "click" -> point(verb, rest, place);
            default -> walk(verb, rest, place);
        };
    }

    private static PlanStep pause(String verb, String rest, YamlNode place) {
        boolean waits = verb.equals("wait");
        PlanStep.RandomRange ticks = randomRange(rest)
                .filter(range -> range.most() <= LONGEST_WAIT && (waits || range.least() == range.most()))
                .orElseThrow(() -> place.problem("'" + verb + ":" + rest + "' needs a number of ticks from 0 to 999"));
        return waits ? new PlanStep.Wait(ticks) : new PlanStep.Until(ticks.least());
    }

    private static PlanStep point(String verb, String rest, YamlNode place) {
        List<PlanStep.RandomRange> coordinates = split(rest, ",").stream()
                .flatMap(each -> randomRange(each).stream())
                .toList();
        if (coordinates.size() != 2 || split(rest, ",").size() != 2) {
            throw place.problem("'" + verb + ":" + rest + "' needs x,y, each a whole number or a range such as 0..500");
        }
        return new PlanStep.Point(coordinates.get(0), coordinates.get(1), verb.equals("click"));
    }

    private static Optional<PlanStep.RandomRange> randomRange(String text) {
        return Optional.of(RANGE.matcher(text))
                .filter(Matcher::matches)
                .map(ends -> new PlanStep.RandomRange(
                        Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(ends.group(2) == null ? 1 : 2))))
                .filter(range -> range.least() <= range.most());
    }

    private static String known(String kind, String name, Collection<String> names, YamlNode place) {
        if (!names.contains(name)) {
            throw place.problem(Spelling.unknown(kind, name, names));
        }
        return name;
    }

    private PlanStep walk(String verb, String rest, YamlNode place) {
        List<String> targets = List.of(rest.split("\\+", -1));
        targets.forEach(sprite -> known("sprite", sprite, sprites, place));
        return new PlanStep.Walk(PlanStep.Aim.valueOf(verb.toUpperCase(Locale.ROOT)), targets);
    }

    private static List<String> split(String text, String separator) {
        return text.isBlank() ? List.of() : List.of(text.strip().split(separator, -1));
    }

    private static List<String> texts(YamlNode node) {
        return some(node).stream().map(YamlNode::text).toList();
    }

    /** A list's items, or one value alone. */
    private static List<YamlNode> some(YamlNode node) {
        if (node.isList() && node.items().isEmpty()) {
            throw node.problem("this list needs at least one item");
        }
        return node.isList() ? node.items() : List.of(node);
    }
}
