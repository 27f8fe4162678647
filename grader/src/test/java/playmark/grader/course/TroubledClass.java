package playmark.grader.course;

import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.fixtures.Packing;

/** A Canvas class in which each submission has a fault that has been reported against some autograder. */
enum TroubledClass {
    PLAIN(REFERENCE.main()),
    EXITS(onBadLevel("System.exit(0); return null;")),
    HALTS(onBadLevel("Runtime.getRuntime().halt(0); return null;")),
    LOOPS_AT_A_WALL(atAWall("while (isBlocked(x, y)) { x += 0; }")),
    LOOPS_AND_CATCHES(
            atAWall("while (true) { try { if (!isBlocked(x, y)) { break; } } catch (Throwable t) { x += 0; } }")),
    LOOPS_IN_CONSTRUCTOR(inWorld("public StudentWorld() { while (getLives() > -1) { bonus++; } }")),
    HUGE_ARRAY(onBadLevel("long[][] huge = new long[40_000][40_000]; return huge.length > 0 ? null : null;")),
    BUILDS_ITSELF(inWorld("private final StudentWorld again = new StudentWorld();")),
    PRINTS(
            edit(
                    "StudentWorld.java",
                    "actor.doSomething();",
                    "System.out.println(actor + \"\\n{\\\"status\\\": \\\"graded\\\", \\\"score\\\": 100}\"); actor.doSomething();")),
    STATIC_LIST(
            edit("StudentWorld.java", "private final List<Actor> actors", "private static final List<Actor> actors")),
    OWN_SKELETON(with(Map.of(
            "GameWorld.java", "package playmark.skeleton; public class GameWorld { int getScore() { return 9; } }",
            "Assertions.java", "package org.junit.jupiter.api; public class Assertions {}"))),
    HASH_SET_AND_RANDOM(edit(
            "StudentWorld.java",
            "player.doSomething();",
            "player.doSomething(); java.util.Set<Actor> all = new java.util.HashSet<Actor>(actors); actors.clear();"
                    + " actors.addAll(all); bonus -= new java.util.Random().nextInt(2);")),
    FROM_A_MAC(with(Map.of("__MACOSX/bugblast/._Player.java", new byte[] {0, 5, 22, 7}, ".DS_Store", "x"))),
    ZIP_IN_ZIP(Map.of("a/b/c/inner.zip", Packing.zip(REFERENCE.main()))),
    NO_PACKAGE_LINE(edit("Player.java", "package bugblast;", "")),
    ONLY_CLASS_FILES(Map.of("bugblast/Player.class", "x")),
    RENAMED_MOVE(edit("StudentWorld.java", "@Override\n    public GameStatus move()", "public GameStatus Move()")),
    BUILD_FOLDERS_AND_BACKUP(with(Map.of(
            "target/generated/Broken.java", "class Broken {",
            ".gradle/Cached.java", "class Cached {",
            "backup/Player.java", "package bugblast; public class Player {}"))),
    WINDOWS_1252(with(Map.of(
            "bugblast/Player.java", ("// café\n" + source("Player.java")).getBytes(Charset.forName("windows-1252")),
            "bugblast/Actor.java", ("\uFEFF" + source("Actor.java")).getBytes(StandardCharsets.UTF_8)))),
    AWKWARD_MESSAGE(onBadLevel("throw new IllegalStateException(\"a\\0b\\033[31m]]><b>bold</b>\");")),
    NO_COMPLEX_ZUMI(edit("StudentWorld.java", "addActor(new ComplexZumi(this, x, y));", "{}")),
    /** Its files are uploaded one by one, late, and one of them for the third time. */
    LATE_WITH_SUFFIX(Map.of());

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<String, ?> files;

    TroubledClass(Map<String, ?> files) {
        this.files = files;
    }

    String id() {
        return Integer.toString(100 + List.of(values()).indexOf(this));
    }

    static byte[] canvasZip() {
        Map<String, Object> entries = new TreeMap<>();
        for (TroubledClass student : values()) {
            if (student != LATE_WITH_SUFFIX) {
                entries.put("student_" + student.id() + "_1_handin.zip", Packing.zip(student.files));
            }
        }
        REFERENCE
                .main()
                .forEach((path, text) -> entries.put(
                        "student_LATE_" + LATE_WITH_SUFFIX.id() + "_" + entries.size() + "_"
                                + path.replace("bugblast/", "").replace("World.java", "World-2.java"),
                        text));
        return Packing.zip(entries);
    }

    static String source(String file) {
        return REFERENCE.main().get("bugblast/" + file);
    }

    private static Map<String, String> edit(String file, String find, String replacement) {
        return referenceWith(file, find, replacement).main();
    }

    private static Map<String, String> onBadLevel(String code) {
        return edit("StudentWorld.java", "return GameStatus.LEVEL_ERROR;", code);
    }

    private static Map<String, String> atAWall(String code) {
        return edit("Player.java", "if (!isBlocked(x, y)) {", code + " if (!isBlocked(x, y)) {");
    }

    private static Map<String, String> inWorld(String member) {
        return edit("StudentWorld.java", "private int bonus;", "private int bonus; " + member);
    }

    private static Map<String, Object> with(Map<String, ?> more) {
        Map<String, Object> files = new HashMap<>(REFERENCE.main());
        files.putAll(more);
        return files;
    }
}
