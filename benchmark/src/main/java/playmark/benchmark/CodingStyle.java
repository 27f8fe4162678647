package playmark.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** One student's way of writing: a package, names and turns of code. None of it changes how the game plays. */
final class CodingStyle {
    private static final List<List<String>> SYNONYMS = List.of(
            List.of("Actor", "Entity", "GameObject", "Thing"),
            List.of("Player", "Avatar", "Exterminator"),
            List.of("StudentWorld", "BugWorld", "MyWorld"),
            List.of("Goodie", "Pickup", "PowerUp"),
            List.of("PathFinder", "Search", "Navigator"),
            List.of("doSomething", "takeTurn", "update", "step"),
            List.of("isAlive", "isLiving", "stillHere"),
            List.of("Piece", "Token", "Figurine"),
            List.of("MazeGame", "Labyrinth", "Arena"),
            List.of("Hero", "Runner", "Champion"));
    private static final Pattern WORD = Pattern.compile("\\b[A-Za-z]+\\b");
    private static final Pattern WORLD_HEADER = Pattern.compile("extends GameWorld \\{");

    private final String id;
    private final Map<String, String> names = new HashMap<>();
    private final int capacity;
    private final int salt;
    private final boolean likesConditionals;

    CodingStyle(String id, Random random) {
        this.id = id;
        SYNONYMS.forEach(words -> names.put(words.get(0), words.get(random.nextInt(words.size()))));
        capacity = 4 + random.nextInt(12);
        salt = random.nextInt(Integer.MAX_VALUE);
        likesConditionals = random.nextBoolean();
    }

    Map<String, String> applyTo(Map<String, String> sources) {
        Map<String, String> styled = new TreeMap<>();
        sources.forEach((path, text) ->
                styled.put(rename(path.replace('/', '.')).replaceAll("\\.(?!java$)", "/"), rename(recode(text))));
        return styled;
    }

    private String recode(String source) {
        String text = source.replace("new ArrayList<>()", "new ArrayList<>(" + capacity + ")");
        if (likesConditionals) {
            text = text.replaceAll("Math\\.max\\(0, (\\w+) - 1\\)", "($1 > 0 ? $1 - 1 : 0)");
        }
        return WORLD_HEADER
                .matcher(text)
                .replaceFirst("$0\n    int debugStamp() {\n        return getScore() ^ " + salt + ";\n    }\n");
    }

    private String rename(String text) {
        return WORD.matcher(text).replaceAll(match -> {
            String word = match.group();
            boolean startsName = match.start() == 0 || text.charAt(match.start() - 1) != '.';
            boolean isPackage = startsName && (word.equals("bugblast") || word.equals("arcade"));
            return isPackage ? id + "." + word : names.getOrDefault(word, word);
        });
    }
}
