package playmark.grader.assignment.designrules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import playmark.bugblast.BugBlast;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.SourceCompiler;

/**
 * A small solution that is never played. Until a test alters it, it keeps these rules, of which
 * each is lost by one offence. Each body starts on line 2.
 */
final class SampleSolution {
    static final Path ASSIGNMENT = Path.of("../test-scenarios/bug-blast/assignment.yaml");
    static final List<DesignRule> RULES = DesignRule.readAll(YamlNode.parse("rules.yaml", """
            design.base: {kind: common-base, title: T, weight: 2}
            design.own-class: {kind: own-class, title: T, weight: 2}
            design.zumi: {kind: shared-class, title: T, weight: 1.5, sprites: [simple-zumi, complex-zumi], code: true}
            design.bricks: {kind: shared-class, title: T, weight: 1, sprites: [permanent-brick, destroyable-brick]}
            design.goodies:
              {kind: shared-class, title: T, weight: 1.5, sprites: [extra-life, walk-through, more-sprayers], code: true}
            design.fields: {kind: private-fields, title: T, weight: 2}
            design.timed:
              {kind: shared-class, title: T, weight: 0, exclusive: false,
               sprites: [sprayer, spray, extra-life, walk-through, more-sprayers]}
            design.collections: {kind: no-actor-collections, title: T, weight: 0}
            design.casts: {kind: no-type-tests, title: T, weight: 0}
            """), new BugBlast());
    static final SourceCompiler COMPILER = new SourceCompiler();

    private static final String WORK = "void step() { moveTo(getX() + 1, getY()); }";
    private static final String HEADER =
            "package my.game; import java.util.*; import playmark.skeleton.*; import playmark.bugblast.SpriteId; ";

    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, Set<String>> drawnBy = new HashMap<>();

    SampleSolution() {
        base("abstract", "void act() {}");
        world("");
        file("Turns", "interface Turns { void step(); static void give(Turns each) { each.step(); } }");
        type("Bug", "Thing", WORK).type("Wall", "Thing", "").type("Brief", "Thing", "");
        type("Gift", "Brief", WORK);
        leaf("player", "Hero", "Thing").leaf("exit", "Door", "Thing");
        leaf("simple-zumi", "Dim", "Bug").leaf("complex-zumi", "Smart", "Bug");
        leaf("permanent-brick", "Hard", "Wall").leaf("destroyable-brick", "Soft", "Wall");
        leaf("sprayer", "Can", "Brief").leaf("spray", "Mist", "Brief");
        leaf("extra-life", "Life", "Gift").leaf("walk-through", "Ghost", "Gift").leaf("more-sprayers", "More", "Gift");
    }

    SampleSolution base(String modifier, String body) {
        return file(
                "Thing",
                modifier + " class Thing extends GraphObject { Thing() { super(null, null, 0, 0); }\n" + body + "}");
    }

    SampleSolution world(String body) {
        return file("World", "abstract class World extends GameWorld {\n" + body + "}");
    }

    SampleSolution type(String name, String parent, String body) {
        return file(name, "class " + name + " extends " + parent + " {\n" + body + "}");
    }

    SampleSolution leaf(String sprite, String name, String parent) {
        return type(name, parent, "").draws(sprite, name);
    }

    SampleSolution file(String name, String code) {
        sources.put(name + ".java", HEADER + code);
        return this;
    }

    SampleSolution draws(String sprite, String name) {
        drawnBy.put(sprite, Set.of("my.game." + name));
        return this;
    }

    SampleSolution seeingOnly(String... sprites) {
        drawnBy.keySet().retainAll(Set.of(sprites));
        return this;
    }

    /** The checks by their names, such as {@code base}. */
    Map<String, ScoredCheck> checks() {
        return DesignChecker.check(RULES, 10, compile(sources), "my.game.World", drawnBy, PlayProfile.NONE).stream()
                .collect(Collectors.toMap(
                        check -> check.id().substring("design/".length()),
                        check -> check,
                        (first, second) -> first,
                        LinkedHashMap::new));
    }

    /** The message of each check that did not pass. */
    Map<String, String> failures() {
        Map<String, String> failures = new LinkedHashMap<>();
        checks().forEach((name, check) -> {
            if (check.status() != ScoredCheck.Status.PASSED) {
                failures.put(name, check.message());
            }
        });
        return failures;
    }

    static CompiledClasses compile(Map<String, String> sources) {
        CompilationOutcome compilation = COMPILER.compileMain(sources);
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }
}
