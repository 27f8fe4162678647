package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.replay.Worlds.replayer;
import static playmark.grader.sandbox.replay.Worlds.said;
import static playmark.grader.sandbox.replay.Worlds.ticks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;

class RefusalsTest {
    @TempDir
    Path folder;

    private static ReplayFault fault(ScriptReplayer replayer) {
        return Objects.requireNonNull(replayer.replay(ticks(3)).fault(), "nothing was refused");
    }

    /** Every sample is on line 2, and tries to hide its refusal. */
    private static ReplayFault faultOf(String statements) {
        return fault(replayer("void tick() { try {\n" + statements + "\n} catch (Throwable t) {} }"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            System.exit(0);                                             | System.exit          | end the program
            Runtime.getRuntime().halt(0);                               | Runtime.halt         | end the program
            IntConsumer c = System::exit; c.accept(0);                  | System.exit          | end the program
            IntConsumer c = Runtime.getRuntime()::halt; c.accept(0);    | Runtime.halt         | end the program
            ((IntConsumer & java.io.Serializable) System::exit).accept(0); | System.exit       | end the program
            new java.io.FileWriter(getLives() > 0 ? FILE : FILE);       | new FileWriter       | files
            new java.io.PrintStream(FILE);                              | new PrintStream(String) | files
            new java.io.PrintWriter(FILE, "UTF-8");                     | new PrintWriter(String,String) | files
            new Formatter(FILE);                                        | new Formatter(String) | files
            new java.io.PrintStream(FILE) {};                           | new PrintStream(String) | files
            Function<String, Object> f = java.io.File::new; f.apply(FILE); | new File          | files
            java.nio.file.Files.createFile(java.nio.file.Path.of(FILE)); | Path.of             | files
            say(java.io.FileDescriptor.out);                            | FileDescriptor.out   | files
            new java.util.logging.FileHandler(FILE);                    | new FileHandler      | files
            new ProcessBuilder(FILE).start();                           | new ProcessBuilder   | other programs
            Runtime.getRuntime().exec(FILE);                            | Runtime.exec         | other programs
            new Thread(() -> {}).start();                               | new Thread           | one thread
            new Thread() {};                                            | a subclass of Thread | one thread
            class T extends Thread {} T.activeCount();                  | Thread.activeCount   | one thread
            new Timer(true);                                            | new Timer            | one thread
            Executors.newSingleThreadExecutor();                        | Executors.newSingleThreadExecutor | one thread
            CompletableFuture.runAsync(() -> {});                       | CompletableFuture.runAsync | one thread
            java.lang.ref.Cleaner.create();                             | Cleaner.create       | one thread
            Arrays.parallelPrefix(new int[1], Integer::sum);            | Arrays.parallelPrefix | one thread
            new ConcurrentHashMap<>().forEach(1, (k, v) -> {});         | ConcurrentHashMap.forEach | one thread
            new ConcurrentHashMap<>() {}.forEachKey(1, k -> {});        | ConcurrentHashMap.forEachKey | one thread
            new LinkedBlockingQueue<>(List.of(1)).take();               | LinkedBlockingQueue.take | one thread
            synchronized (this) { wait(1); }                            | wait                 | one thread
            Thread.currentThread().interrupt();                         | Thread.interrupt     | one thread
            new ThreadLocal<>().set(this);                              | new ThreadLocal      | one thread
            Class.forName("W");                                         | Class.forName        | reflection
            getClass().getDeclaredFields();                             | Class.getDeclaredFields | reflection
            getClass().getClassLoader();                                | Class.getClassLoader | reflection
            java.lang.invoke.MethodHandles.lookup();                    | MethodHandles.lookup | reflection
            new ClassLoader() {};                                       | a subclass of ClassLoader | reflection
            ServiceLoader.load(Runnable.class);                         | ServiceLoader.load   | reflection
            new java.io.ObjectOutputStream(new java.io.ByteArrayOutputStream()); | new ObjectOutputStream | serialization
            class N { native void run(); } new N().run();               | the native method run | native code
            System.load(FILE);                                          | System.load          | native code
            Locale.setDefault(Locale.getDefault());                     | Locale.setDefault    | whole JVM
            SimpleTimeZone.setDefault(TimeZone.getDefault());           | SimpleTimeZone.setDefault | whole JVM
            System.getProperties();                                     | System.getProperties | whole JVM
            java.util.logging.LogManager.getLogManager().readConfiguration(); | LogManager.readConfiguration | whole JVM
            new java.util.logging.SimpleFormatter().format(null);       | SimpleFormatter.format | whole JVM
            java.util.logging.Level.parse("12345");                     | Level.parse          | whole JVM
            new playmark.stage.Stage();                                 | new Stage            | private part
            playmark.engine.Game.all();                                 | Game.all             | private part
            java.lang.management.ManagementFactory.getRuntimeMXBean();  | getRuntimeMXBean     | allowed-java.md
            """)
    void whatIsNotAllowedIsNamedWithItsLineEvenIfCaught(String statements, String what, String why) {
        String file = '"' + folder.resolve("made").toString().replace("\\", "\\\\") + '"';
        ReplayFault fault = faultOf(statements.replace("FILE", file));
        assertThat(fault.reason()).contains(what + ", which is not allowed", why);
        assertThat(fault.tick()).isEqualTo(1);
        assertThat(fault.stack().describe().get(0)).startsWith("W.java:2 in ");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void noConnectionIsMade() throws IOException {
        try (var server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            ReplayFault fault = faultOf(
                    "new java.net.Socket((String) null, " + server.socket().getLocalPort() + ");");
            assertThat(fault.reason()).contains("new Socket", "network");
            assertThat(server.accept()).isNull();
        }
    }

    @Test
    void aStudentsInterfaceOpensNoWayToAnInheritedMethod() {
        assertThat(faultOf("interface Bulk { void forEachKey(long n, Consumer each); }"
                                + " class M extends ConcurrentHashMap implements Bulk {"
                                + " } ((Bulk) new M()).forEachKey(1, k -> {});")
                        .reason())
                .contains("ConcurrentHashMap.forEachKey");
    }

    @Test
    void onlyTheScenariosThatReachTheLineFail() {
        ScriptReplayer replayer = replayer("""
                int n;
                public static void main(String[] args) { new javax.swing.JFrame(); System.exit(0); }
                IntConsumer unused = System::exit;
                void tick() { if (++n == 3) { System.exit(0); } say(n); }""");
        assertThat(fault(replayer).tick()).isEqualTo(3);
        assertThat(said(replayer.replay(ticks(2)))).containsExactly("[1]", "[2]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "void tick() { while (true) { try { System.exit(0); } catch (Throwable t) {} } }",
                "void tick() { try { System.exit(0); } catch (Error e) { e.setStackTrace(new StackTraceElement[0]); } }",
                "static { try { System.exit(0); } catch (Throwable t) {} } void tick() {}",
                "W() { try { System.exit(0); } finally { throw new IllegalStateException(); } } void tick() {}"
            })
    void aRefusalIsReportedEveryTimeWhateverTheCodeDoesWithIt(String members) {
        ScriptReplayer replayer = replayer(members);
        ReplayFault first = fault(replayer);
        assertThat(first.reason()).startsWith("Your code uses System.exit");
        assertThat(first.stack().describe().get(0)).startsWith("W.java:1 in ");
        assertThat(fault(replayer)).isEqualTo(first);
    }

    @Test
    void aCopyOfOneOfOurClassesOpensNoWayToTheRealOne() {
        CompiledClasses classes = Worlds.COMPILER
                .compileMain(Map.of(
                        "WorkMeter.java",
                        "package playmark.grader.sandbox.rewrite.runtime;"
                                + " public class WorkMeter { public static void begin(long n) {} }",
                        "W.java",
                        """
                        import playmark.skeleton.*;
                        class W extends GameWorld {
                            public GameStatus init() { playmark.grader.sandbox.rewrite.runtime.WorkMeter.begin(9); return null; }
                            public GameStatus move() { return null; }
                            public void cleanUp() {}
                        }"""))
                .classes();
        assertThat(fault(new ScriptReplayer(BytecodeRewriter.rewrite(classes).classes(), "W", Worlds.LIMITS))
                        .reason())
                .contains("WorkMeter.begin", "private part");
    }

    @Test
    void gameCodeMayNotUseTheTestLibraries() {
        Map<String, byte[]> classes =
                new HashMap<>(Worlds.compile("void tick() { Aid.run(); } static class Aid { static void run() {} }")
                        .byName());
        classes.putAll(Worlds.COMPILER
                .compileTests(
                        Map.of("Aid.java", "class W$Aid { static void run() { org.mockito.Mockito.never(); } }"),
                        CompiledClasses.NONE)
                .classes()
                .byName());
        assertThat(fault(new ScriptReplayer(
                                BytecodeRewriter.rewrite(new CompiledClasses(classes))
                                        .classes(),
                                "W",
                                Worlds.LIMITS))
                        .reason())
                .contains("Mockito.never", "Only tests");
    }
}
