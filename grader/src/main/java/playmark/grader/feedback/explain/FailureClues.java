package playmark.grader.feedback.explain;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.sandbox.compile.EditWish;

/** What the handout's words, and the first thing that went wrong, suggest about a group's bug. */
final class FailureClues {
    private static final int MOST_NUMBERS = 8;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d+(,\\d{3})*(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[A-Z]{3,}(?![a-z])|[A-Za-z][a-z]{2,}|\\d{2,}");

    /** The skeleton's methods that change each thing that is not a sprite. */
    private static final Map<String, List<String>> SETTERS = Map.of(
            "score",
            List.of("increaseScore"),
            "lives",
            List.of("incLives", "decLives"),
            Single.MUSIC.key(),
            List.of("playMusic", "pauseMusic"),
            Single.TEXT.key(),
            List.of("setGameStatText"));

    private final Assignment assignment;
    private final List<FailedScenario> group;
    private final FailedScenario lead;
    private final Map<String, Double> rarities = new HashMap<>();

    FailureClues(Assignment assignment, List<FailedScenario> group) {
        this.assignment = assignment;
        this.group = group;
        this.lead = group.get(0);
        List<Set<String>> rules = assignment.handout().rules().values().stream()
                .map(FailureClues::wordsOf)
                .toList();
        for (String word : wordsOf(textOf(lead.rule()) + " " + lead.rule())) {
            long uses = rules.stream().filter(words -> words.contains(word)).count();
            rarities.put(word, Math.max(0, Math.log(rules.size() / (1.0 + uses))));
        }
    }

    /** How much some code has in common with the broken rule. A word counts for more the fewer rules have it. */
    double likenessToRule(String code) {
        return wordsOf(code).stream()
                .mapToDouble(word -> rarities.getOrDefault(word, 0.0))
                .sum();
    }

    EditWish wish(Map<SourceLine, Double> suspicion, int most) {
        return new EditWish(suspicion, numbers(), sounds(), calls(), most);
    }

    /** Those in the handout's words for the broken rules, the lead's first. */
    private List<Double> numbers() {
        return group.stream()
                .map(FailedScenario::rule)
                .distinct()
                .flatMap(rule -> NUMBER.matcher(textOf(rule)).results())
                .map(number -> Double.valueOf(number.group().replace(",", "")))
                .distinct()
                .limit(MOST_NUMBERS)
                .toList();
    }

    private Set<String> sounds() {
        return assignment.game().sounds().stream()
                .filter(sound -> lead.sign().subjects().equals(Set.of(FrameDifference.keyOfSound(sound)))
                        || lead.failure().sounds().contains(sound)
                        || lead.sign().subjects().contains(Single.MUSIC.key()))
                .collect(Collectors.toSet());
    }

    private Set<String> calls() {
        Set<String> calls = new HashSet<>(sounds().isEmpty() ? Set.of() : Set.of("playSound"));
        for (FrameDifference difference : lead.sign().differences()) {
            boolean isSprite = assignment.game().sprites().stream()
                    .anyMatch(look -> look.id().equals(difference.subject()));
            calls.addAll(
                    isSprite ? changersOf(difference.way()) : SETTERS.getOrDefault(difference.subject(), List.of()));
        }
        return calls;
    }

    private static List<String> changersOf(FrameDifference.Way way) {
        return switch (way) {
            case TOO_MUCH, OTHER -> List.of("removeFromScreen", "setVisible");
            case TOO_LITTLE -> List.of("setVisible");
            case WRONG_PLACE -> List.of("moveTo");
            case WRONG_LOOK -> List.of("setVariant", "setMirrored", "setSize", "setAngle");
        };
    }

    private String textOf(String rule) {
        return assignment.handout().rules().getOrDefault(rule, "");
    }

    /** In lower case and without a final s, with names split into their words. */
    private static Set<String> wordsOf(String text) {
        return WORD.matcher(text)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT).replaceFirst("s+$", ""))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
