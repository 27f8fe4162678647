package playmark.grader.assignment.scenario;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import playmark.engine.Game;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.Die;
import playmark.stage.DiceScript;
import playmark.stage.Setup;

/** Reads how a scenario's game starts: its files, level, lives and dice. */
final class GameSetupReader {
    private static final int LARGEST_START = 1_000_000;
    private static final int MOST_MAZES = 100;
    private static final int MOST_NAMED_FACES = 20;

    private final ScenarioDefaults defaults;
    private final Game game;
    private final ParseWorkLimit limit;

    GameSetupReader(ScenarioDefaults defaults, ParseWorkLimit limit) {
        this.defaults = defaults;
        this.game = defaults.game();
        this.limit = limit;
    }

    Setup read(YamlNode root, Path file) {
        Optional<YamlNode> start = root.find("start").map(node -> node.allowKeys("level", "lives"));
        int level = start.flatMap(node -> node.find("level"))
                .map(node -> node.integer(0, LARGEST_START))
                .orElse(0);
        int lives = start.flatMap(node -> node.find("lives"))
                .map(node -> node.integer(1, LARGEST_START))
                .orElse(Setup.STARTING_LIVES);
        DiceScript dice = new DiceScript(
                root.find("dice").map(this::dice).orElse(Map.of()),
                root.find("diceFor").map(limit::items).orElse(List.of()).stream()
                        .map(this::asker)
                        .toList());
        refuseClashes(root);
        ScenarioDefaults own = defaults.overlaidWith(root);
        Map<String, String> files = files(root, file, level, own.options());
        return new Setup(files, level, lives, own.seed(), dice, own.besideLevels(own.options()));
    }

    private void refuseClashes(YamlNode root) {
        refuseBeside(root, "levels", List.of("board", "maze", "mazes", "files"));
        refuseBeside(root, "board", List.of("maze", "mazes"));
        refuseBeside(root, "maze", List.of("mazes"));
        if (game.optionsInLevels()) {
            refuseBeside(root, "levels", List.of("options"));
        }
    }

    private Map<String, String> files(YamlNode root, Path file, int level, Map<String, String> options) {
        Optional<YamlNode> levels = root.find("levels");
        if (levels.isPresent()) {
            if (levels.get().text().isBlank()) {
                throw levels.get().problem("'levels' must name a folder");
            }
            return folder(levels.get(), levels.get().pathFrom(file));
        }
        List<YamlNode> mazes = mazes(root);
        Optional<YamlNode> given = root.find("options");
        if (mazes.isEmpty() && given.isPresent() && game.optionsInLevels()) {
            throw given.get().problem("'options' needs 'maze' or 'mazes'; a level file has its own options");
        }
        if (mazes.isEmpty() && root.find("files").isEmpty()) {
            return folder(root, defaults.levels());
        }
        Map<String, String> files = new TreeMap<>();
        for (int i = 0; i < mazes.size(); i++) {
            if (files.put(game.levelFileName(level + i), level(mazes.get(i), options)) != null) {
                throw mazes.get(i).problem(game.title() + " has no next level, so a scenario gives it one 'board'");
            }
        }
        root.entriesOf("files").forEach((name, text) -> {
            if (files.put(name.toLowerCase(Locale.ROOT), limit.text(text)) != null) {
                throw text.problem("'" + name + "' is already given, by a maze or by another file");
            }
        });
        return Collections.unmodifiableMap(files);
    }

    static void refuseBeside(YamlNode root, String key, List<String> others) {
        for (String other : others) {
            if (root.find(key).isPresent() && root.find(other).isPresent()) {
                throw root.get(other).problem("'" + other + "' cannot be used together with '" + key + "'");
            }
        }
    }

    private List<YamlNode> mazes(YamlNode root) {
        List<YamlNode> mazes = root.find("mazes")
                .map(node -> limit.someItems(node, "maze"))
                .orElseGet(() ->
                        root.find("maze").or(() -> root.find("board")).stream().toList());
        if (mazes.size() > MOST_MAZES) {
            throw root.get("mazes").problem("a scenario may have at most " + MOST_MAZES + " mazes");
        }
        return mazes;
    }

    private Map<String, String> folder(YamlNode blamed, Path folder) {
        try {
            return LevelFolderReader.read(folder, game);
        } catch (InputException e) {
            throw blamed.problem("cannot read the levels: " + e.getMessage());
        }
    }

    private String level(YamlNode maze, Map<String, String> options) {
        try {
            return game.inlineLevel(limit.text(maze), options);
        } catch (BadLevelException bad) {
            // A quoted maze, as in JSON, has all its rows on the line of its key.
            int line = maze.textLine() > maze.line() ? maze.textLine() + bad.line() - 1 : maze.line();
            throw new InputException(
                    maze.file(), line, bad.reason() + " (row " + bad.line() + ", column " + bad.column() + ")");
        }
    }

    private DiceScript.Asker asker(YamlNode node) {
        node.allowKeys("sprite", "at", "dice");
        String sprite = node.get("sprite")
                .oneOf("sprite", game.sprites().stream().map(Game.Look::id).toList());
        BoardPosition at = ObjectPatternReader.position(node.get("at"));
        return new DiceScript.Asker(sprite, at.x(), at.y(), dice(node.get("dice")));
    }

    private Map<String, List<String>> dice(YamlNode node) {
        node.allowKeys("die", game.dice().stream().map(Die::name).toList());
        Map<String, List<String>> dice = new TreeMap<>();
        for (Die<?> die : game.dice()) {
            node.find(die.name()).ifPresent(values -> dice.put(die.name(), faces(die, values)));
        }
        return Collections.unmodifiableMap(dice);
    }

    private List<String> faces(Die<?> die, YamlNode values) {
        List<String> names = die.faceNames();
        List<String> faces = new ArrayList<>();
        for (YamlNode value : limit.someItems(values, "face")) {
            // Among many numbers, the nearest spelling is no help.
            if (names.size() > MOST_NAMED_FACES && !names.contains(value.text())) {
                throw value.problem("the die '" + die.name() + "' has no face '" + value.text() + "'; its faces are "
                        + names.get(0) + " to " + names.get(names.size() - 1));
            }
            faces.add(value.oneOf("face", names));
        }
        return List.copyOf(faces);
    }
}
