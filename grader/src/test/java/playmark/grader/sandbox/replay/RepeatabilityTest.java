package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.replay.Worlds.replayer;
import static playmark.grader.sandbox.replay.Worlds.said;
import static playmark.grader.sandbox.replay.Worlds.ticks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jacoco.core.instr.Instrumenter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.Opcodes;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;

class RepeatabilityTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Random().nextLong(), new Random() {}.nextLong(), new SplittableRandom().nextLong()",
                "Math.random(), StrictMath.random(), UUID.randomUUID()",
                "ThreadLocalRandom.current().nextLong(5, 1L << 50), ((Random) ThreadLocalRandom.current()).nextLong()",
                "new java.security.SecureRandom().nextLong(), new java.security.SecureRandom().generateSeed(8)",
                "RandomGenerator.getDefault().nextLong(), RandomGenerator.of(\"SecureRandom\").nextLong()",
                "RandomGenerator.SplittableGenerator.of(\"L64X128MixRandom\").split().nextLong()",
                "RandomGeneratorFactory.of(\"Random\").create().nextLong()",
                "shuffled(Collections::shuffle), shuffled(list -> Collections.shuffle(list))",
                "get(Math::random), W.<Random>get(Random::new).nextLong(), get(System::nanoTime), get(Instant::now)",
                "get(ThreadLocalRandom::current).nextLong(), get(RandomGeneratorFactory.of(\"Random\")::create).nextInt()",
                "System.nanoTime(), System.currentTimeMillis(), new Date().getTime(), Calendar.getInstance().getTimeInMillis()",
                "Clock.tickMillis(ZoneOffset.UTC).millis(), new GregorianCalendar().getTimeInMillis()",
                "LocalTime.now(), ZonedDateTime.now(ZoneId.of(\"Asia/Tokyo\")), Year.now(), Clock.systemDefaultZone().millis()"
            })
    void chanceAndClocksChangeWithinARunAndRepeatInTheNext(String values) {
        ScriptReplayer replayer = replayer("""
                static <T> T get(Supplier<T> supplier) { return supplier.get(); }
                List<Integer> shuffled(Consumer<List<Integer>> shuffle) {
                    List<Integer> list = new ArrayList<>(IntStream.range(0, 20).boxed().toList());
                    shuffle.accept(list);
                    return list;
                }
                void tick() { say(""" + values + "); }");
        List<String> first = said(replayer.replay(ticks(2)));
        assertThat(first).doesNotHaveDuplicates().isEqualTo(said(replayer.replay(ticks(2))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Set.of(), Set.of(5), Set.of(9, 2, 7, 4), Set.of(new Integer[] {8, 1, 6})   | [[], [5], [9, 2, 7, 4], [8, 1, 6]]
            Map.of(9, 1, 2, 2, 7, 3), Map.ofEntries(Map.entry(5, 1), Map.entry(1, 2)) | [{9=1, 2=2, 7=3}, {5=1, 1=2}]
            Set.copyOf(List.of(9, 2, 9, 7)), Map.copyOf(Map.of(9, 1, 2, 2, 7, 3))     | [[9, 2, 7], {9=1, 2=2, 7=3}]
            Stream.of(9, 2, 7, 4).collect(Collectors.toUnmodifiableSet())             | [[9, 2, 7, 4]]
            Stream.of(9, 2, 7).collect(Collectors.toUnmodifiableMap(n -> n, n -> 0))  | [{9=0, 2=0, 7=0}]
            Stream.of(List.of(9, 2, 7, 4)).map(Set::copyOf).toList()                  | [[[9, 2, 7, 4]]]
            new ArrayList<>().parallelStream().isParallel(), IntStream.of(1).parallel().isParallel() | [false, false]
            StreamSupport.stream(List.of(1).spliterator(), true).isParallel()         | [false]
            ((Supplier<Stream<?>>) new ArrayList<>()::parallelStream).get().isParallel() | [false]
            new Random(42).nextInt(), UUID.randomUUID().version()                     | [-1170105035, 4]
            """)
    void collectionsKeepTheirOrderAndStreamsOneThread(String values, String expected) {
        assertThat(said(replayer("void tick() { say(" + values + "); }").replay(ticks(1))))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Set.of(1, 1)                                                        | duplicate element: 1
            Map.of(1, 2, 1, 3)                                                  | duplicate key: 1
            Set.of(1, null)                                                     | NullPointerException
            Set.of(1).add(2)                                                    | UnsupportedOperationException
            Stream.of(1, 1).collect(Collectors.toUnmodifiableMap(n -> n, n -> n)) | Duplicate key
            Thread.sleep(-1)                                                    | negative
            System.out.printf("%d", "text")                                     | IllegalFormatConversionException
            """)
    void whatFailsInPlainJavaStillFails(String statement, String reason) {
        assertThat(Objects.requireNonNull(replayer("void tick() { " + statement + "; }")
                                .replay(ticks(1))
                                .fault())
                        .reason())
                .contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new Date().toInstant()",
                "new GregorianCalendar().toInstant()",
                "new GregorianCalendar() {}.toInstant()",
                "new GregorianCalendar(Locale.UK).toInstant()",
                "new GregorianCalendar(TimeZone.getTimeZone(\"Asia/Tokyo\"), Locale.UK).toInstant()",
                "((Supplier<Calendar>) GregorianCalendar::new).get().toInstant()",
                "GregorianCalendar.getInstance(Locale.UK).toInstant()",
                "Calendar.getInstance(TimeZone.getDefault()).toInstant()",
                "Calendar.getInstance(TimeZone.getDefault(), Locale.UK).toInstant()",
                "Clock.tickSeconds(ZoneOffset.UTC).instant()",
                "Clock.tickMinutes(ZoneOffset.UTC).instant()"
            })
    void everyCalendarTellsThePretendTime(String now) {
        assertThat(said(replayer("void tick() { say(" + now + "); }").replay(ticks(1))))
                .singleElement()
                .asString()
                .startsWith("[2024-01-01T12:00:00");
    }

    @Test
    void sleepMovesTheClockInsteadOfWaiting() {
        assertThat(said(replayer("""
                        void tick() {
                            long start = System.currentTimeMillis();
                            Thread.sleep(3_600_000); Thread.sleep(1, 1); TimeUnit.DAYS.sleep(1);
                            String[] names = {"b", "a"};
                            Arrays.parallelSort(names);
                            say((System.currentTimeMillis() - start) / 3_600_000, names);
                        }""").replay(ticks(1)))).containsExactly("[25, [a, b]]");
    }

    @Test
    void printingGoesNowhereAndIsNotChargedToTheScenario() {
        ScriptReplayer replayer = replayer("""
                void tick() {
                    for (int actor = 0; actor < 120; actor++) {
                        System.out.println("{\\"score\\": 100}");
                        System.err.printf("%d%n", actor);
                    }
                    System.out.println(this);
                    System.out.write(1);
                    new Exception() {}.printStackTrace();
                    List.of(new BadLevelException("a", 1, 1, "b")).forEach(Exception::printStackTrace);
                    var mine = new java.io.ByteArrayOutputStream();
                    var before = System.out;
                    System.setOut(new java.io.PrintStream(mine));
                    System.out.print("mine");
                    System.setOut(before);
                    System.setErr(before);
                    say(mine);
                }""");
        var escaped = new ByteArrayOutputStream();
        PrintStream out = System.out;
        PrintStream err = System.err;
        try (var spy = new PrintStream(escaped, true, StandardCharsets.UTF_8)) {
            System.setOut(spy);
            System.setErr(spy);
            assertThat(said(replayer.replay(ticks(200)))).hasSize(200).containsOnly("[mine]");
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(escaped.size()).isZero();
    }

    @Test
    void classesWithCoverageProbesAreGuardedToo() throws Exception {
        var instrumenter = new Instrumenter((id, name, probes, code) -> {
            code.visitLdcInsn(probes);
            code.visitIntInsn(Opcodes.NEWARRAY, Opcodes.T_BOOLEAN);
            return 1;
        });
        CompiledClasses probed = instrumented(instrumenter, Worlds.compile("""
                interface Table { List<Integer> STEPS = List.of(1, 2); }
                int n;
                void tick() {
                    say(Table.STEPS);
                    while (n > 0) { try { say(); } catch (Throwable t) {} }
                    n++;
                }"""));
        var replayer = new ScriptReplayer(BytecodeRewriter.rewrite(probed).classes(), "W", Worlds.LIMITS);
        assertThat(said(replayer.replay(ticks(1)))).containsExactly("[[1, 2]]");
        assertThat(Objects.requireNonNull(replayer.replay(ticks(2)).fault())
                        .stack()
                        .describe())
                .startsWith("W.java:5 in tick");
        assertThat(replayer.loadersMade()).isEqualTo(1);
    }

    private static CompiledClasses instrumented(Instrumenter instrumenter, CompiledClasses classes) throws IOException {
        Map<String, byte[]> probed = new TreeMap<>();
        for (Map.Entry<String, byte[]> entry : classes.byName().entrySet()) {
            probed.put(entry.getKey(), instrumenter.instrument(entry.getValue(), entry.getKey()));
        }
        return new CompiledClasses(probed);
    }
}
