package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.replay.Worlds.replayer;
import static playmark.grader.sandbox.replay.Worlds.said;
import static playmark.grader.sandbox.replay.Worlds.ticks;

import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.rewrite.StudentClassLoader;

/** A wrong refusal is a wrong grade. */
class OrdinaryJavaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            record P(int x) {} say(new P(1), new P(1).equals(new P(1)), new P(1).hashCode()); | [P[x=1], true, 1]
            enum E { A } say(switch (E.valueOf("A")) { case A -> 1; }, E.values().clone(), E.A.compareTo(E.A)); | [1, [A], 0]
            switch ("b" + getLives()) { case "b3": say(String.format("%03d", 7), "%s".formatted(1.5)); } | [007, 1.5]
            say(new StringBuilder("ab").reverse().length(), new StringBuffer().append(1), "a,b".split(",")); | [2, 1, [a, b]]
            say(Stream.of(3, 1).sorted(Comparator.reverseOrder()).collect(Collectors.groupingBy(n -> n % 2))); | [{1=[3, 1]}]
            say(IntStream.range(0, 4).summaryStatistics().getSum(), Optional.of(1).map(n -> n + 1).orElseThrow()); | [6, 2]
            var m = new TreeMap<>(Map.of(1, 2)); for (var e : m.entrySet()) say(e.getKey(), m.firstEntry()); | [1, 1=2]
            var d = new LinkedList<Integer>(); d.addFirst(1); say(d.getLast(), new Stack<>().empty(), new BitSet()); | [1, true, {}]
            List<?> l = new ArrayList<>(); say(l.toString(), l.getClass().getSimpleName(), l.hashCode()); | [[], ArrayList, 1]
            class L extends ArrayList<Integer> implements java.io.Serializable {} var l = new L(); l.add(1); say(l.stream().count()); | [1]
            class C implements Cloneable { Object copy() throws Exception { return clone(); } } say(new C().copy() != null); | [true]
            say(Math.floorMod(-1, 3), java.math.BigInteger.TWO.pow(70).bitLength(), Objects.hash(1)); | [2, 71, 32]
            say(java.util.regex.Pattern.compile("a+").matcher("baa").replaceAll("c"), new Scanner("4 x").nextInt()); | [bc, 4]
            say(LocalDate.of(2020, 2, 28).plusDays(2), Duration.ofSeconds(61), TimeUnit.SECONDS.toMillis(1)); | [2020-03-01, PT1M1S, 1000]
            say(new java.text.DecimalFormat("000").format(5), java.text.MessageFormat.format("{0}", "a")); | [005, a]
            say(new java.util.concurrent.atomic.AtomicInteger().incrementAndGet(), new CopyOnWriteArrayList<>().size()); | [1, 0]
            var m = new ConcurrentHashMap<>(Map.of(1, 2)); m.forEach((k, v) -> {}); say(m.keySet().size()); | [1]
            say(String.class.isInstance("a"), Number.class.cast(1), Key.class.getEnumConstants().length > 0); | [true, 1, true]
            try (var r = new java.io.BufferedReader(new java.io.StringReader("a"))) { say(r.readLine()); } | [a]
            var w = new java.io.StringWriter(); new Error("x").printStackTrace(new java.io.PrintWriter(w)); say(w.toString().isEmpty()); | [false]
            try { throw new java.io.FileNotFoundException("f"); } catch (java.io.IOException e) { say(e.getMessage()); } | [f]
            try { say(); } catch (java.nio.file.InvalidPathException e) { say(e.getMessage()); } say(new Formatter().format("a")); | [a]
            var p = new java.awt.Point(1, 2); p.translate(1, 1); say(p.x, p.distance(2, 0)); | [2, 3.0]
            say(new java.awt.Rectangle(0, 0, 2, 2).contains(1, 1), java.awt.Color.RED.getRed()); | [true, 255]
            var log = java.util.logging.Logger.getLogger("a"); log.log(java.util.logging.Level.SEVERE, "b"); say(log.getName()); | [a]
            var root = java.util.logging.Logger.getLogger("a").getParent(); root.getHandlers()[0].setLevel(java.util.logging.Level.ALL); root.info("b"); say(root.getParent()); | [null]
            java.util.logging.LogManager.getLogManager().reset(); say(System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s")); | [null]
            var h = new java.util.logging.ConsoleHandler() {{ setOutputStream(System.out); }}; h.setFormatter(new java.util.logging.SimpleFormatter()); say(h.getLevel().getName()); | [INFO]
            var log = java.util.logging.Logger.getGlobal(); log.addHandler(new java.util.logging.StreamHandler(System.out, new java.util.logging.SimpleFormatter()) { public void publish(java.util.logging.LogRecord r) { super.publish(r); setGameStatText(r.getMessage() + r.getInstant()); } }); log.info("at "); | at 2024-01-01T12:00:00.001Z
            var log = System.getLogger("a"); log.log(System.Logger.Level.INFO, "b {0}", 1); say(log.getName()); | [a]
            System.gc(); say(System.getenv("PATH"), System.getProperty("java.class.path", "none"), new Scanner(System.in).hasNext()); | [null, none, false]
            synchronized (this) { notifyAll(); } say(Thread.currentThread().getStackTrace()[1].getMethodName()); | [tick]
            Object o = Key.UP; assert o != null; if (o instanceof Key k) say(k.name(), EnumSet.of(k)); | [UP, [UP]]
            """)
    void courseJavaJustWorks(String statements, String expected) {
        assertThat(said(replayer("void tick() { try { " + statements + " } catch (Exception e) { say(e); } }")
                        .replay(ticks(1))))
                .containsExactly(expected);
    }

    @Test
    void whatOneRunLeavesInTheJdkIsGoneInTheNext() {
        ScriptReplayer replayer = replayer("""
                void tick() {
                    var log = java.util.logging.Logger.getGlobal();
                    try { say(log.getLevel(), System.in.read()); System.in.close(); } catch (Exception e) { say(e); }
                    log.setLevel(java.util.logging.Level.OFF);
                    System.setIn(new java.io.ByteArrayInputStream(new byte[1]));
                }""");
        for (int run = 0; run < 2; run++) {
            assertThat(said(replayer.replay(ticks(1)))).containsExactly("[null, -1]");
        }
    }

    @Test
    void finalizeRunsOnlyWhenTheStudentCallsIt() throws ReflectiveOperationException {
        CompiledClasses classes = BytecodeRewriter.rewrite(Worlds.compile("""
                        static int n;
                        interface Ending { void finalize(); }
                        static class Old { protected void finalize() throws Throwable { n++; super.finalize(); } }
                        static Ending ending() { return () -> n += 10; }
                        void tick() {
                            try { new Old() {}.finalize(); } catch (Throwable t) { n = -99; }
                            Runnable byHand = ending()::finalize;
                            byHand.run();
                            say(n);
                        }""")).classes();
        assertThat(said(new ScriptReplayer(classes, "W", Worlds.LIMITS).replay(ticks(1))))
                .containsExactly("[11]");
        var loader = new StudentClassLoader(classes);
        Method ending = loader.loadClass("W").getDeclaredMethod("ending");
        ending.setAccessible(true);
        for (Class<?> type :
                new Class<?>[] {loader.loadClass("W$Old"), ending.invoke(null).getClass()}) {
            assertThat(type.getDeclaredMethods()).extracting(Method::getName).doesNotContain("finalize");
        }
    }
}
