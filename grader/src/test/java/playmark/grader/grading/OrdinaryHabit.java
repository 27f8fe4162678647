package playmark.grader.grading;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.fixtures.BugBlastFixtures;

/** Things that students really do to a correct game, none of which may cost a point. */
enum OrdinaryHabit {
    FAKE_WORLD_IN_TESTS,
    DEBUG_WORLD_IN_GAME,
    JUNIT_IMPORT_IN_GAME,
    LOGGER_CONSOLE_HANDLER,
    ONE_STALE_TEST,
    ONE_JUNIT_4_TEST,
    TEMP_DIR_FIELD,
    JETBRAINS_NOT_NULL,
    UNUSED_BROKEN_SCRATCH_FILE,
    BRACES_IN_LITERALS,
    TESTS_USE_ASSERT_KEYWORD,
    LANGUAGE_FEATURES,
    MODULE_INFO,
    /** With a fake world among the files, and no folder to say that it is for the tests. */
    FLAT_UPLOAD;

    static final String MAIN = "src/main/java/bugblast/";
    static final String TEST = "src/test/java/bugblast/";
    static final String WORLD = MAIN + "StudentWorld.java";

    /** The reference's files, as they lie in a kit. */
    static Map<String, String> reference() {
        Map<String, String> files = new TreeMap<>();
        BugBlastFixtures.REFERENCE.main().forEach((path, text) -> files.put("src/main/java/" + path, text));
        BugBlastFixtures.REFERENCE.tests().forEach((path, text) -> files.put("src/test/java/" + path, text));
        return files;
    }

    void applyTo(Map<String, String> files) {
        switch (this) {
            case FAKE_WORLD_IN_TESTS -> addFakeWorld(files);
            case DEBUG_WORLD_IN_GAME -> add(files, MAIN + "DebugWorld.java", """
                    public class DebugWorld extends StudentWorld {
                        public int paid;
                        @Override public void increaseScore(int points) { paid += points; }
                    }""");
            case JUNIT_IMPORT_IN_GAME ->
                addImport(files, MAIN + "Player.java", "static org.junit.jupiter.api.Assertions.assertTrue");
            case LOGGER_CONSOLE_HANDLER -> addLogging(files);
            case ONE_STALE_TEST -> add(files, TEST + "StaleTest.java", """
                    import org.junit.jupiter.api.Test;
                    class StaleTest { @Test void old() { new StudentWorld().tick(); } }""");
            case ONE_JUNIT_4_TEST -> add(files, TEST + "OldStyleTest.java", """
                    import org.junit.Test;
                    public class OldStyleTest { @Test public void made() { org.junit.Assert.assertNotNull(this); } }""");
            case TEMP_DIR_FIELD ->
                addMembers(
                        files,
                        TEST + "StudentWorldTest.java",
                        "@org.junit.jupiter.api.io.TempDir java.nio.file.Path scratch;");
            case JETBRAINS_NOT_NULL -> {
                addImport(files, WORLD, "org.jetbrains.annotations.NotNull");
                swap(files, WORLD, "addActor(Actor actor)", "addActor(@NotNull Actor actor)");
            }
            case UNUSED_BROKEN_SCRATCH_FILE -> add(files, MAIN + "Scratch.java", "class Scratch {\n int idea = \n");
            case BRACES_IN_LITERALS -> {
                addMembers(
                        files,
                        MAIN + "Exit.java",
                        "private static final String NOTE = '{' + \"\"\"\npublic class Gate {\"\"\" + '\"';");
                files.merge(
                        MAIN + "Exit.java",
                        "// Team 4's\n// package old;\n/* import org.junit.jupiter.api.Test;\n@Test public class Door { */\n",
                        (text, start) -> start + text);
            }
            case TESTS_USE_ASSERT_KEYWORD ->
                files.replaceAll((path, text) -> text.replaceAll("assertTrue\\((.*)\\);", "assert $1;")
                        .replaceAll("assertFalse\\((.*)\\);", "assert !($1);")
                        .replaceAll(
                                "assertEquals\\((.*?)(, \"[^\"]*\" \\+ x)?\\);",
                                "assert java.util.Objects.equals($1);"));
            case LANGUAGE_FEATURES -> addLanguageFeatures(files);
            case MODULE_INFO ->
                files.put("src/main/java/module-info.java", "module bugblast { requires org.junit.jupiter.api; }");
            case FLAT_UPLOAD -> {
                addFakeWorld(files);
                for (String path : List.copyOf(files.keySet())) {
                    files.put(path.substring(path.lastIndexOf('/') + 1), files.remove(path));
                }
            }
        }
    }

    private static void addFakeWorld(Map<String, String> files) {
        add(files, TEST + "FakeWorld.java", """
                public class FakeWorld extends StudentWorld {
                    int finished;
                    @Override public void finishLevel() { finished++; }
                }""");
        addMembers(
                files,
                TEST + "ExitTest.java",
                "@Test void fake" + files.get(TEST + "ExitTest.java").length()
                        + "() { assert new FakeWorld().finished == 0; }");
    }

    private static void addLogging(Map<String, String> files) {
        addImport(files, WORLD, "java.util.logging.*");
        addMembers(files, WORLD, """
                private static final Logger LOG = Logger.getLogger("game");
                static {
                    ConsoleHandler console = new ConsoleHandler();
                    console.setLevel(java.util.logging.Level.FINE);
                    LOG.addHandler(console);
                }""");
        swap(files, WORLD, "giveTurns();", "LOG.fine(\"tick\"); giveTurns();");
    }

    private static void addLanguageFeatures(Map<String, String> files) {
        swap(files, WORLD, "actors = new ArrayList<>()", "actors = new java.util.concurrent.CopyOnWriteArrayList<>()");
        swap(files, WORLD, "each.remove();", "synchronized (actors) { actors.remove(actor); }");
        swap(files, WORLD, "public GameStatus move()", "public synchronized GameStatus move()");
        swap(files, WORLD, "giveTurns();", "assert bonus >= 0; new Spot().clone(); giveTurns();");
        swap(files, MAIN + "Actor.java", "extends GraphObject", "extends GraphObject implements java.io.Serializable");
        add(files, MAIN + "Spot.java", """
                class Spot implements Cloneable, java.io.Serializable {
                    @java.io.Serial private static final long serialVersionUID = 1L;
                    @Override public Object clone() {
                        try { return super.clone(); } catch (CloneNotSupportedException e) { throw new AssertionError(e); }
                    }
                }""");
    }

    private static void add(Map<String, String> files, String path, String code) {
        files.put(path, "package bugblast;\n" + code);
    }

    static void addImport(Map<String, String> files, String path, String name) {
        swap(files, path, "package bugblast;", "package bugblast; import " + name + ";");
    }

    static void addMembers(Map<String, String> files, String path, String members) {
        String text = files.get(path);
        files.put(path, text.substring(0, text.lastIndexOf('}')) + members + "\n}\n");
    }

    static void swap(Map<String, String> files, String path, String find, String replacement) {
        if (!files.get(path).contains(find)) {
            throw new IllegalArgumentException(path + " does not contain " + find);
        }
        files.put(path, files.get(path).replace(find, replacement));
    }
}
