package playmark.grader.assignment.designrules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CodeRulesTest {
    /** Asserts that only this rule fails, and that each of the world's lines has one finding. */
    private static void assertEachLineOffends(String rule, String lines) {
        Map<String, String> failures = new SampleSolution().world(lines).failures();
        assertThat(failures).containsOnlyKeys(rule);
        List<String> expected = IntStream.range(0, (int) lines.lines().count())
                .mapToObj(line -> "(World.java:" + (line + 2) + ")")
                .toList();
        assertThat(failures.getOrDefault(rule, "").lines().map(line -> line.substring(line.lastIndexOf('('))))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void openAndStaticFieldsAreFound() {
        assertEachLineOffends("fields", """
                public int a = 1;
                protected int b = 1;
                final int c = 1;
                private static int d = 1;
                private static final Random E = new Random();
                private static final StringBuilder F = new StringBuilder();
                private static final Hero G = new Hero();
                static class Count { private int n; void up() { n++; } } static final Count H = new Count();
                record Bag(List<String> all) { void put() { all.add(""); } } static final Bag I = new Bag(null);
                static class Open { int j = 1; }
                """);
    }

    @Test
    void changesToStaticCollectionsAndArraysAreFound() {
        assertEachLineOffends("fields", """
                static final ArrayList<String> A = new ArrayList<>(); void a(boolean x) { A.add(x ? "y" : "n"); }
                static final int[] B = {0}; void b() { B[0]++; }
                static final long[][] C = {{0}}; void c() { for (long[] row : C) { row[0] = 1; } }
                static final List<String> D = new ArrayList<>(); void d() { Collections.shuffle(D); }
                static final Map<String, Set<String>> E = new HashMap<>(); void e() { E.get("").clear(); }
                static final Set<String> F = new HashSet<>(); void f(List<String> all) { all.forEach(F::add); }
                static final int[] G = {0}; void g(int[] from) { System.arraycopy(from, 0, G, 0, 1); }
                static final int[] H = {0}; void h(int n) { int[] h = H; switch (n) { case 1: return; default: h[0] = 1; } }
                interface Has { List<String> I = new ArrayList<>(); } class Sub implements Has { void i() { I.clear(); } }
                static final String[] J = {""}; void j() { Collections.reverse(Arrays.asList(J)); }
                """);
    }

    @Test
    void constantsAndHiddenFieldsAreLeftAlone() {
        String lines = """
                public static final int A = 1;
                public static final String B = "b";
                static final int[] DX = {1, -1};
                private static final Hero[] NOBODY = {};
                static final List<String> C = new ArrayList<>();
                static { C.add("c"); fill(); List.of("d").forEach(s -> C.add(s)); }
                private static void fill() { C.add("e"); }
                void copies(int[] out) { out[0] = DX[0]; DX.clone()[0] = 1; System.arraycopy(DX, 0, out, 0, 1); }
                void reads(List<String> out) { out.addAll(C); Collections.shuffle(new ArrayList<>(C)); }
                int[] either(boolean x) { int[] a = {0}; if (x) { a = DX; return a; } a[0] = 1; return a; }
                enum Way { UP, DOWN } static final Way FIRST = Way.UP;
                int turn(Way way) { assert way != null; switch (way) { case UP: return 1; default: return 0; } }
                record Spot(int x, Spot next) {} static final Spot HOME = new Spot(0, null);
                static class Size { private int n; Size(int m) { n = m; } } static final Size BIG = new Size(9);
                static final Comparator<String> ORDER = Comparator.naturalOrder();
                private static class Node { int x; }
                class Inner { private final Random mine = new Random(); }
                """;
        assertThat(new SampleSolution().world(lines).failures()).isEmpty();
    }

    @Test
    void atMostTenFindingsAreListedInAStableOrder() {
        String fields = IntStream.range(10, 23).mapToObj(n -> "int f" + n + ";").collect(Collectors.joining());
        assertThat(new SampleSolution()
                        .world(fields)
                        .failures()
                        .getOrDefault("fields", "")
                        .lines())
                .hasSize(11)
                .startsWith("The field f10 of World is open to its whole package; make it private (World.java)")
                .endsWith("and 3 more");
    }

    @Test
    void collectionsOfActorsThatLeaveTheWorldAreFound() {
        assertEachLineOffends("collections", """
                public ArrayList<Thing> a() { return null; }
                Hero[][] b() { return null; }
                Map<String, List<? extends GraphObject>> c() { return null; }
                <T extends Thing> java.util.stream.Stream<T> d() { return null; }
                Iterable<Bug> e() { return null; }
                """);
    }

    @Test
    void theWorldMayGiveOneActorOrOtherCollections() {
        String lines = """
                private final List<Thing> all = new ArrayList<>();
                private List<Thing> mine() { return all; }
                Optional<Thing> at() { return all.stream().filter(thing -> thing.getX() == 0).findFirst(); }
                Hero hero() { return null; }
                List<String> names() { return null; }
                int[][] distances() { return null; }
                """;
        assertThat(new SampleSolution().world(lines).failures()).isEmpty();
    }

    @Test
    void everyWayOfTellingActorsApartIsFound() {
        assertEachLineOffends("casts", """
                boolean a(Thing t) { return t instanceof Hero; }
                int b(Thing t) { return t instanceof Hero hero ? hero.getX() : 0; }
                Hero c(Thing t) { return (Hero) t; }
                boolean d(Thing t) { return t.getClass() == Hero.class; }
                boolean e(Thing t) { return t.getSprite() == SpriteId.EXIT; }
                boolean f(Thing t) { Sprite s = t.getSprite(); return SpriteId.EXIT.equals(s); }
                int g(Thing t) { switch ((SpriteId) t.getSprite()) { case EXIT: return 1; default: return 0; } }
                boolean h(List<Thing> all) { return all.stream().anyMatch(t -> t instanceof Door); }
                """);
    }

    @Test
    void castsThatJavacWritesAndTestsForAbstractClassesAreLeftAlone() {
        String lines = """
                int a(List<Hero> all) { for (Hero hero : all) { hero.act(); } return all.get(0).getX(); }
                <T extends Thing> T add(T thing) { return thing; }
                Hero b() { return add(new Hero()); }
                private static class Box<T> { T held; }
                Hero c(Box<Hero> box) { return box.held; }
                static class Order implements Comparator<Hero> { public int compare(Hero a, Hero b) { return 0; } }
                boolean d(Object o) { return o instanceof Thing; }
                String e(Thing t) { return t.getSprite().name(); }
                """;
        assertThat(new SampleSolution().world(lines).failures()).isEmpty();
    }
}
