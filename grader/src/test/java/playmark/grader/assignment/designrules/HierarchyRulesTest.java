package playmark.grader.assignment.designrules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import org.junit.jupiter.api.Test;

class HierarchyRulesTest {
    @Test
    void namesPackagesAndNestingAreFree() {
        SampleSolution sketch = new SampleSolution()
                .file(
                        "Outer",
                        "class Outer { static class In extends Thing {} Thing make() { return new Thing() {}; } }")
                .draws("player", "Outer$In")
                .draws("exit", "Outer$1");
        assertThat(sketch.failures()).isEmpty();
    }

    @Test
    void theSharedClassMayBeOneOfTheTwo() {
        SampleSolution sketch =
                new SampleSolution().draws("simple-zumi", "Bug").leaf("destroyable-brick", "Soft", "Hard");
        assertThat(sketch.failures()).isEmpty();
    }

    @Test
    void oneClassDrawingTwoSpritesCostsOneRule() {
        assertThat(new SampleSolution().draws("permanent-brick", "Soft").failures())
                .containsOnlyKeys("own-class")
                .hasEntrySatisfying(
                        "own-class",
                        message -> assertThat(message)
                                .startsWith("Soft draws ")
                                .containsIgnoringCase("permanent brick")
                                .endsWith("(Soft.java:1)"));
    }

    @Test
    void theBaseMustBeAbstract() {
        assertThat(new SampleSolution().base("", "void act() {}").failures())
                .containsExactly(
                        entry("base", "Thing is the base class of your objects, but is not abstract (Thing.java:1)"));
    }

    @Test
    void emptyClassesShareNothingButForTheBricks() {
        SampleSolution sketch = new SampleSolution()
                .base("abstract", "")
                .type("Bug", "Thing", "")
                .type("Gift", "Brief", "");
        assertThat(sketch.failures()).containsOnlyKeys("base", "zumi", "goodies");
    }

    @Test
    void gettersSettersAndStubsAreNotSharedCode() {
        String body = """
                private int n;
                Integer n() { return n; }
                void n(int to) { n = to; }
                boolean isBug() { return true; }
                void act() { super.act(); }
                void later() { throw new UnsupportedOperationException("later"); }
                """;
        assertThat(new SampleSolution().type("Bug", "Thing", body).failures()).containsOnlyKeys("zumi");
    }

    @Test
    void aClassOutsideTheBaseIsNamed() {
        SampleSolution sketch = new SampleSolution()
                .file("Door", "class Door extends GraphObject { Door() { super(null, null, 0, 0); } }");
        assertThat(sketch.failures())
                .containsExactly(entry("base", "Door does not descend from Thing, as other objects do (Door.java:1)"));
    }

    @Test
    void unrelatedClassesShareNothing() {
        var failures = new SampleSolution()
                .file("Hard", "class Hard extends GraphObject { Hard() { super(null, null, 0, 0); } }")
                .seeingOnly("permanent-brick", "destroyable-brick")
                .failures();
        assertThat(failures.get("base")).contains("no base class of yours in common");
        assertThat(failures.get("bricks")).contains("share no class of yours");
    }

    @Test
    void anotherKindUnderTheSharedClassSpoilsOnlyAnExclusiveRule() {
        var failures = new SampleSolution()
                .leaf("player", "Hero", "Bug")
                .leaf("exit", "Door", "Brief")
                .failures();
        assertThat(failures).containsOnlyKeys("zumi");
        assertThat(failures.get("zumi")).contains("is Bug, which also serves other kinds of object, such as Hero");
    }

    @Test
    void theBaseIsNotASharedClass() {
        SampleSolution sketch =
                new SampleSolution().leaf("spray", "Mist", "Thing").leaf("permanent-brick", "Hard", "Thing");
        assertThat(sketch.failures()).containsOnlyKeys("bricks", "timed");
        assertThat(sketch.seeingOnly("permanent-brick", "destroyable-brick").failures())
                .hasEntrySatisfying("bricks", message -> assertThat(message).contains("base of all your objects"));
    }

    @Test
    void aSharedClassThatDrawsAnotherSpriteIsNotItsOwnExample() {
        assertThat(new SampleSolution().draws("exit", "Wall").failures().get("bricks"))
                .contains("is Wall, which also draws exit;");
    }
}
