package playmark.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.SourceEdit;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.text.Resources;

/** Makes a class of distinct Bug Blast submissions. The same seed and size give the same class. */
final class ClassGenerator {
    private static final Pattern TEST_METHOD = Pattern.compile("(?ms)^    @(?:Test|ParameterizedTest)\\b.*?^    }\\R");
    private static final Pattern UNREPEATABLE = Pattern.compile("Random|HashSet");
    private static final String TURNS = "giveTurns();";
    private static final String CLEAR = "actors.clear();";
    private static final List<ReferenceVariant> EXCEPTIONS = List.of(
            edit("build(loaded.get());", "player.moveTo(1, 1);\n        build(loaded.get());"),
            edit(CLEAR, CLEAR + "\n        actors.remove(0);"),
            edit("each.remove();", "actors.remove(actor);"));
    private static final List<ReferenceVariant> COMPILE_ERRORS =
            List.of(edit(TURNS, "giveTurns()"), edit(TURNS, "giveTurnz();"), edit(CLEAR, "return actors;"));
    private static final List<ReferenceVariant> HANGS = List.of(
            edit(TURNS, "while (player.isAlive()) {\n            giveTurn(actors.get(0));\n        }"),
            edit(CLEAR, "while (!actors.isEmpty()) {\n            actors.get(0).die();\n        }"));

    private final SubmissionSources reference;
    private final SubmissionSources independent;
    private final SubmissionSources starter;
    private final VariantCatalogue catalogue;
    private final Map<String, String> independentTests =
            Map.of("arcade/maze/MazeGameTest.java", Resources.text(ClassGenerator.class, "MazeGameTest.java.txt"));

    ClassGenerator(Path checkout) {
        reference = SubmissionReader.read(checkout.resolve("reference/bug-blast"));
        independent = SubmissionReader.read(checkout.resolve("grader/src/test/solutions/bug-blast/independent"));
        starter = SubmissionReader.read(checkout.resolve("student-template/bug-blast"));
        catalogue = AssignmentReader.read(checkout.resolve("test-scenarios/bug-blast/assignment.yaml"))
                .catalogue();
    }

    List<GeneratedSubmission> generate(int size, long seed) {
        var random = new Random(seed);
        List<SubmissionKind> kinds = SubmissionKind.mix(size);
        Collections.shuffle(kinds, random);
        List<GeneratedSubmission> submissions = new ArrayList<>();
        for (SubmissionKind kind : kinds) {
            submissions.add(
                    submission(String.format(Locale.ROOT, "student%04d", submissions.size() + 1), kind, random));
        }
        return submissions;
    }

    /** A right submission that is in no class, for filling caches before a timed run. */
    GeneratedSubmission outsider() {
        return submission("outsider", SubmissionKind.RIGHT, new Random(0));
    }

    GeneratedSubmission reference() {
        return new GeneratedSubmission("reference", SubmissionKind.RIGHT, true, reference.main(), reference.tests());
    }

    /** The reference with its tests, and one way of never finishing a tick. Each id says which. */
    List<GeneratedSubmission> runaways() {
        Map<String, ReferenceVariant> ways = new TreeMap<>(Map.of(
                "endless-loop", HANGS.get(0),
                "full-heap", edit(TURNS, "while (player.isAlive()) {\n actors.add(new Exit(this, 1, 1));\n }"),
                "loop-in-the-jdk", edit(TURNS, "java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();")));
        return ways.entrySet().stream()
                .map(way -> new GeneratedSubmission(
                        way.getKey(),
                        SubmissionKind.HANGING,
                        true,
                        way.getValue().applyTo(reference.main()),
                        reference.tests()))
                .toList();
    }

    private GeneratedSubmission submission(String id, SubmissionKind kind, Random random) {
        Map<String, String> main = switch (kind) {
            case RIGHT -> random.nextBoolean() ? reference.main() : vary(catalogue.orders(), random);
            case INDEPENDENT -> independent.main();
            case WRONG -> withMistakes(2 + random.nextInt(3), random);
            case SLOW -> rescanning(10 + random.nextInt(11)).applyTo(reference.main());
            case UNFINISHED -> starter.main();
            case THROWING -> vary(EXCEPTIONS, random);
            case UNCOMPILABLE -> vary(COMPILE_ERRORS, random);
            case HANGING -> vary(HANGS, random);
        };
        Map<String, String> tests = switch (kind) {
            case INDEPENDENT -> some(independentTests, 0.8, random);
            case UNFINISHED -> starter.tests();
            default -> some(reference.tests(), 0.15 + 0.6 * random.nextDouble(), random);
        };
        boolean repeatable =
                kind != SubmissionKind.WRONG || main.values().stream().noneMatch(UNREPEATABLE.asPredicate());
        var style = new CodingStyle(id, random);
        return new GeneratedSubmission(id, kind, repeatable, style.applyTo(main), style.applyTo(tests));
    }

    /** Each is in files of its own, so that together they still compile. */
    private Map<String, String> withMistakes(int count, Random random) {
        Map<String, String> sources = reference.main();
        Set<String> edited = new HashSet<>();
        for (int made = 0; made < count; ) {
            ReferenceVariant mistake = any(catalogue.mistakes(), random).variant();
            List<String> files = mistake.edits().stream().map(SourceEdit::file).toList();
            if (Collections.disjoint(edited, files)) {
                edited.addAll(files);
                sources = mistake.applyTo(sources);
                made++;
            }
        }
        return sources;
    }

    private Map<String, String> vary(List<ReferenceVariant> variants, Random random) {
        return any(variants, random).applyTo(reference.main());
    }

    /** Keeps each test method by chance, and the files that still have one. */
    private static Map<String, String> some(Map<String, String> tests, double chance, Random random) {
        Map<String, String> kept = new TreeMap<>();
        new TreeMap<>(tests).forEach((path, source) -> {
            String text = TEST_METHOD
                    .matcher(source)
                    .replaceAll(test -> random.nextDouble() < chance ? Matcher.quoteReplacement(test.group()) : "");
            if (TEST_METHOD.matcher(text).find()) {
                kept.put(path, text);
            }
        });
        return kept;
    }

    /** A right game that searches all its actors many times a tick, where the reference goes over them three times. */
    private static ReferenceVariant rescanning(int passes) {
        return edit(
                TURNS,
                "for (int pass = 0; pass < " + passes + "; pass++) {\n"
                        + "            hasEnemyAt(pass % Level.WIDTH, player.getY());\n        }\n        " + TURNS);
    }

    private static ReferenceVariant edit(String find, String replace) {
        return new ReferenceVariant(
                find, find, List.of(new SourceEdit("StudentWorld.java", find, replace, "ClassGenerator.java", 1)));
    }

    private static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
