package playmark.grader.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.intake.SourceWatcher;

class GradeWatchLoopTest {
    @TempDir
    Path temp;

    @Test
    @Timeout(300)
    void eachSaveIsGradedAndABrokenOneDoesNotEndTheWatch() throws IOException, InterruptedException {
        Path game = Packing.folder(temp.resolve("game"), REFERENCE.main());
        Path world = game.resolve("bugblast/StudentWorld.java");
        String source = Files.readString(world);
        String assignment = SmallAssignment.writeTo(temp.resolve("assignment")).toString();
        String[] command = {"grade", game.toString(), "--watch", "--assignment", assignment, "--out", game + "/out"};
        var out = new StringWriter();
        var watch = new Thread(() -> Playmark.run(command, new PrintWriter(out), new PrintWriter(out)));
        watch.start();
        try {
            await(out, "10 / 10", watch);
            Files.writeString(world, source + "broken");
            await(out, "does not compile", watch);
            Files.writeString(world, source.replace("%6d", "%7d"));
            await(out, "6 / 10", watch);
            assertThat(out.toString())
                    .containsSubsequence("Scenarios passed: 2 of 2.", "10 / 10", "Scenarios passed: 1 of 2.", "6 / 10");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    private static void await(StringWriter out, String text, Thread watch) throws InterruptedException {
        while (watch.isAlive() && !out.toString().contains(text)) {
            Thread.sleep(20);
        }
        assertThat(out.toString()).contains(text);
    }

    @Test
    void onlyAChangeToTheSourcesIsASave() throws IOException, InterruptedException {
        Path source = Packing.file(temp.resolve("A.java"), "class A {}");
        var saves = new SourceWatcher(temp);
        Packing.file(temp.resolve("out/result.json"), "{}");
        assertThat(saves.any()).isFalse();

        Packing.file(temp.resolve("p/B.java"), "class B {}");
        assertThat(saves.any()).isTrue();
        saves.await();
        assertThat(saves.any()).isFalse();

        Packing.file(temp.resolve("C.java.txt"), "class C {}");
        assertThat(saves.any()).isTrue();
        saves.await();

        Files.delete(source);
        assertThat(saves.any()).isTrue();
    }
}
