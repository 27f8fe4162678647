package playmark.grader.grading.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.Packing;

class SubmissionReaderTest {
    private static final String WORLD = "package game;\npublic class World { String name = \"café\"; }\n";
    private static final String TEST = "package game;\nimport org.junit.jupiter.api.Test;\nclass WorldTest {}\n";
    private static final Map<String, String> JUST_THE_WORLD = Map.of("game/World.java", WORLD);

    @TempDir
    Path temp;

    private SubmissionSources zip(Map<String, ?> files) {
        return SubmissionReader.read(Packing.file(temp.resolve("handin.zip"), Packing.zip(files)));
    }

    @Test
    void gameAndTestsAreToldApartWhereverTheyLie() {
        SubmissionSources submission = SubmissionReader.read(Packing.folder(
                temp, Map.of("World.java", WORLD, "WorldTest.java", TEST, "src/test/java/Help.java", "class Help {}")));
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.tests()).containsOnlyKeys("game/WorldTest.java", "Help.java");
        assertThat(submission.notes()).isEmpty();
    }

    @Test
    void aKitsLabelIsReadAsYaml() {
        String label = "{assignment: A, game: g, revision: \"0123abcd\"} # reformatted";
        assertThat(zip(Map.of("World.java", WORLD, UnpackedKit.LABEL, label)).kitRevision())
                .isEqualTo("0123abcd");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "revision: [",
                "\0",
                "a: \"\\UFFFFFFFF\"",
                "&a [*a]",
                "{assignment: A, game: g, revision: '=1+1'}",
                "{format: 999, assignment: A, game: g, revision: 0123abcd}"
            })
    void aDamagedLabelCostsNothing(String label) {
        assertThat(zip(Map.of("World.java", WORLD, UnpackedKit.LABEL, label)))
                .isEqualTo(new SubmissionSources(JUST_THE_WORLD, Map.of(), List.of(), null, null, null));
    }

    @Test
    void sourcesAreFoundDeepInArchivesWithinArchives() {
        byte[] inner = Packing.tarGz(Map.of("a/b/c/World.java", WORLD));
        assertThat(zip(Map.of("project/inner.zip", Packing.zip(Map.of("x.tar-1.gz", inner))))
                        .main())
                .isEqualTo(JUST_THE_WORLD);
    }

    @Test
    void aZipTooLargeForMemoryIsStillRead() {
        byte[] noise = new byte[5 << 20];
        new Random(1).nextBytes(noise);
        assertThat(zip(Map.of("video.bin", noise, "World.java", WORLD)).main()).isEqualTo(JUST_THE_WORLD);
    }

    @Test
    void aMacsMetadataIsIgnoredWithoutAWord() {
        byte[] fork = {0, 5, 22, 7};
        SubmissionSources submission =
                zip(Map.of("p/World.java", WORLD, "__MACOSX/p/._World.java", fork, "p/._World.java", fork));
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes()).isEmpty();
    }

    @Test
    void buildFoldersAreLeftOutAndTheChosenCopyIsNamed() {
        SubmissionSources submission = zip(Map.of(
                "src/game/World.java",
                WORLD,
                "backup/World.java",
                WORLD + "// older",
                "src/game/World (1).java",
                WORLD + "// older",
                "target/generated/Made.java",
                "class Made {}",
                ".gradle/Cached.java",
                "class Cached {}"));
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes())
                .anyMatch(note ->
                        note.startsWith("handin.zip/src/game/World.java was graded") && note.contains("backup/"))
                .anyMatch(note -> note.contains("build folders") && note.contains("Made.java"));
    }

    @Test
    void aPackageMayBeCalledLikeABuildFolder() {
        assertThat(zip(Map.of("game/World.java", WORLD, "game/target/Aim.java", "package game.target; class Aim {}"))
                        .main())
                .containsKey("game/target/Aim.java");
    }

    @Test
    void aFileIsNamedAfterTheClassThatItDeclares() {
        String source = "/* class No */ package game; // class Nor\n@A(B.class) class Small { class Inner {} }\n"
                + "public record Big(int x) { String s = \"} class Not {\"; char c = '}'; }";
        SubmissionSources submission = zip(Map.of("Big-2.java", source));
        assertThat(submission.main()).containsOnlyKeys("game/Big.java");
        assertThat(submission.notes()).singleElement().asString().contains("Big-2.java");
    }

    @Test
    void everyEncodingGivesTheSameText() {
        for (byte[] saved : new byte[][] {
            WORLD.getBytes(Charset.forName("windows-1252")),
            ("\uFEFF" + WORLD).getBytes(StandardCharsets.UTF_8),
            WORLD.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16)
        }) {
            assertThat(zip(Map.of("World.java", saved)).main()).isEqualTo(JUST_THE_WORLD);
        }
    }

    @Test
    void copiesOfProvidedClassesGiveWayToOurs() {
        SubmissionSources submission = zip(Map.of(
                "World.java", WORLD,
                "GameWorld.java", "package playmark.skeleton; public class GameWorld {}",
                "Mine.java", "package org.junit; public class Mine {}"));
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes()).singleElement().asString().contains("GameWorld.java", "Mine.java");
    }

    @Test
    void aMissingPackageLineIsMendedInTheFallbackWithoutMovingLines() {
        SubmissionSources submission = zip(Map.of("World.java", WORLD, "Lost.java", "class Lost {}\n"));
        assertThat(submission.main()).containsKey("Lost.java");
        assertThat(submission.fallback().main()).containsEntry("game/Lost.java", "package game; class Lost {}\n");
        assertThat(submission.fallback().notes()).singleElement().asString().contains("package line", "Lost.java");
    }

    @Test
    void eachWayOfHandingInNoSourceHasItsOwnMessage() {
        assertThat(zip(Map.of("World.class", "x")).refusal()).contains(".class files");
        assertThat(zip(Map.of("code.rar", "x")).refusal()).contains("zip or a tar.gz");
        assertThat(zip(Map.of("report.pdf", "x")).refusal()).contains("report.pdf");
        assertThat(zip(Map.of("WorldTest.java", TEST)).refusal()).contains("has tests, but no source");
        assertThat(zip(Map.of()).refusal()).contains("empty");
    }

    @Test
    void aDamagedArchiveIsRefused() {
        byte[] whole = Packing.zip(JUST_THE_WORLD);
        assertThat(zip(Map.of("cut.zip", Arrays.copyOf(whole, whole.length / 2)))
                        .refusal())
                .contains("cut.zip is damaged");
    }

    @Test
    void aPathThatLeavesIsRefused() {
        assertThat(zip(Map.of("World.java", WORLD, "a/../../Evil.java", "")).refusal())
                .contains("leaves the archive");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Only an administrator may make a link")
    void linksArePassedOverWithANoteWhereverTheyPoint() throws IOException {
        Packing.file(temp.resolve("other/Far.java"), "package game; class Far {}");
        Path folder = Packing.folder(temp.resolve("linked"), JUST_THE_WORLD);
        Files.createSymbolicLink(folder.resolve("game/Near.java"), Path.of("../game/World.java"));
        Files.createSymbolicLink(folder.resolve("game/Far.java"), Path.of("../../other/Far.java"));
        Files.createSymbolicLink(folder.resolve("levels"), Path.of("../nowhere/levels"));
        SubmissionSources submission = SubmissionReader.read(folder);
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes())
                .containsExactly(
                        "Links are not followed, so these were left out: game/Far.java, game/Near.java and levels.");
    }

    @Test
    void eachLimitGivesARefusalThatNamesIt() {
        assertThat(zip(Map.of("Huge.java", new byte[2 << 20])).refusal()).contains("larger than 1 MB");
        Map<String, String> many = new HashMap<>();
        for (int i = 0; i <= 10_000; i++) {
            many.put("f" + i, "");
        }
        assertThat(zip(many).refusal()).contains("10,000 files");
        byte[] nested = Packing.zip(JUST_THE_WORLD);
        for (int i = 0; i < 3; i++) {
            nested = Packing.zip(Map.of("again.zip", nested));
        }
        assertThat(zip(Map.of("again.zip", nested)).refusal()).contains("nested more than 4 deep");
        byte[] bomb = Packing.tarGz(Map.of("zeros", new byte[30 << 20]));
        Map<String, byte[]> bombs = new HashMap<>();
        for (int i = 0; i < 8; i++) {
            bombs.put(i + ".tgz", bomb);
        }
        assertThat(zip(bombs).refusal()).contains("more than 200 MB");
    }

    @Test
    void aMissingPathIsTheCallersMistakeAndNoZero() {
        assertThatThrownBy(() -> SubmissionReader.read(temp.resolve("nowhere")))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("nowhere: no such file or folder");
    }
}
