package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.replay.Worlds.said;
import static playmark.grader.sandbox.replay.Worlds.ticks;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;

class StaticStateTest {
    @Test
    void ordinaryConstantsLetOneLoaderServeEveryScenario() {
        ScriptReplayer replayer = Worlds.replayer("""
                enum Way { LEFT(-1) { int twice() { return -2; } }, RIGHT(1);
                    final int dx; Way(int dx) { this.dx = dx; } int twice() { return 2; } }
                record Point(int x, int y) {}
                static final int[] DX = {1, 0, -1, 0};
                static final int[][] STEPS = {{1, 0}, {0, 1}};
                static final Way[] WAYS = Way.values();
                static final List<Point> CORNERS = List.of(new Point(0, 0), new Point(1, 1));
                static final Set<Key> KEYS = EnumSet.of(Key.UP);
                static final Map<Key, Way> BY_KEY = Map.of(Key.LEFT, Way.LEFT, Key.RIGHT, Way.RIGHT);
                static final Map<String, Integer> POINTS = new HashMap<>(Map.of("a", 1));
                static final SortedSet<String> NAMES = new TreeSet<>(Set.of("a"));
                static final IntUnaryOperator NEXT = n -> n + 1;
                static int neverChanged = 4;
                void tick() {
                    assert DX.length == 4;
                    switch (BY_KEY.get(Key.LEFT)) { case LEFT: say(NEXT.applyAsInt(neverChanged)); default: }
                }""");
        for (int i = 0; i < 4; i++) {
            assertThat(said(replayer.replay(ticks(1)))).containsExactly("[5]");
        }
        assertThat(replayer.loadersMade()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static int count; void tick() { say(count++); }",
                "static final List<Object> ALL = new ArrayList<>(); void tick() { ALL.add(1); say(ALL); }",
                "static final int[][] GRID = {{0}}; void tick() { say(GRID[0][0]++); }",
                "enum E { A; int n; } void tick() { say(E.A.n++); }",
                "interface I { List<int[]> L = List.of(new int[1]); } void tick() { say(I.L.get(0)[0]++); }",
                "static final StringBuilder S = new StringBuilder(); void tick() { say(S.append(1)); }",
                "static final Queue<Integer> Q = new PriorityQueue<>(); void tick() { Q.add(1); say(Q); }",
                "static IntSupplier f() { int[] n = {0}; return () -> n[0]++; } static final IntSupplier F = f();"
                        + " void tick() { say(F.getAsInt()); }",
                "static final Random R = new Random(1); void tick() { say(R.nextInt()); }",
                "static final double D = Math.random(); void tick() { say(D, Math.random()); }",
                "static final long T = System.nanoTime(); void tick() { say(System.nanoTime() - T); }",
                "static final Set<Integer> S = new HashSet<>(); void tick() { S.add(17); S.add(2); say(S);"
                        + " for (int i = 0; i < 99; i++) S.add(i); S.clear(); }",
                "static int n; static class Late { static final int SEEN = n; static { n = n; } }"
                        + " int t; void tick() { n = ++t; if (t == 2) say(Late.SEEN); n = 0; }",
                "static class Bad { static int n = 1 / \"\".length(); }"
                        + " void tick() { try { say(Bad.n); } catch (Throwable t) { say(t.getClass()); } }",
                "static class Bad { static int n = 1 / \"\".length(); } void tick() { say(Bad.n); }",
                "static class A { static final A ONE = new B(); } static class B extends A { static final Object X = 1; }"
                        + " void tick() { say(A.ONE != null); }",
                "static class Cut { static { try { while (\"\".isEmpty()) {} } catch (Throwable t) {} } }"
                        + " void tick() { new Cut(); }"
            })
    void stateThatMayChangeNeverReachesTheNextScenario(String members) {
        CompiledClasses classes =
                BytecodeRewriter.rewrite(Worlds.compile(members)).classes();
        var together = new ScriptReplayer(classes, "W", Worlds.LIMITS);
        for (ReplayScript script : List.of(ticks(3), ticks(2), ticks(3))) {
            ReplayTrace alone = new ScriptReplayer(classes, "W", Worlds.LIMITS).replay(script);
            assertThat(together.replay(script)).isEqualTo(alone);
        }
        assertThat(together.loadersMade()).isEqualTo(3);
    }

    @Test
    void anInitialisersWorkIsNotChargedToTheScenarioThatHappensToRunIt() {
        ScriptReplayer replayer = Worlds.replayer("""
                static class Table { static final int SUM = spin(); }
                static int spin() { int n = 0; while (n < 150_000) { n++; } return n; }
                void tick() { say(spin() + Table.SUM); }""");
        assertThat(said(replayer.replay(ticks(1)))).containsExactly("[300000]");
    }
}
