package playmark.grader.course.copies;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.math.NumberUtils;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.OutputException;
import playmark.grader.base.write.TemporaryFolder;

/** Runs the staff's own JPlag, as a separate program, on the cleaned sources in a results folder. */
public record JplagRun(Path jar) {
    /** The folders, in the results, of each submission's sources and of the starter's. */
    public static final String SOURCES = "jplag";

    public static final String STARTER = "jplag-base";

    private static final double LEAST_SIMILARITY = 0.5;
    private static final int MOST_PAIRS = 500;

    public JplagRun {
        if (!Files.isRegularFile(jar)) {
            throw new InputException(jar, "there is no such jar for --jplag");
        }
    }

    /** JPlag's pairs among these submissions, the most alike first. Throws an {@link InputException} if it fails. */
    public List<SimilarPair> pairs(Path results, Set<String> ids) {
        Path folder = results.resolve("jplag-report").toAbsolutePath();
        Path table = folder.resolve("report").resolve("results.csv");
        Path log = folder.resolve("log.txt");
        TemporaryFolder.delete(folder);
        AtomicFileWriter.write(log, "");
        List<String> command = new ArrayList<>(List.of(
                InstallationPaths.java().toString(),
                "-jar",
                jar.toAbsolutePath().toString(),
                "-l",
                "java",
                "--mode",
                "RUN",
                "--csv-export",
                "-m",
                String.valueOf(LEAST_SIMILARITY),
                "-r",
                folder.resolve("report").toString()));
        if (Files.isDirectory(folder.resolveSibling(STARTER))) {
            command.addAll(List.of("-bc", folder.resolveSibling(STARTER).toString()));
        }
        command.add(folder.resolveSibling(SOURCES).toString());
        if (run(command, folder, log) != 0 || !Files.exists(table)) {
            throw new InputException("JPlag gave no pairs; see " + TextFileReader.name(log)
                    + ". It runs on Playmark's own Java, and its recent releases need 25");
        }
        return read(CsvTable.read(table, "submissionName1"), ids);
    }

    private static int run(List<String> command, Path folder, Path log) {
        return OutputException.from(log, () -> {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            process.getOutputStream().close();
            return process.onExit().join().exitValue();
        });
    }

    private static List<SimilarPair> read(CsvTable table, Set<String> ids) {
        int first = table.column("submissionName1");
        int second = table.column("submissionName2");
        int average = table.column("averageSimilarity");
        ToDoubleFunction<CsvRow> share = row -> NumberUtils.toDouble(row.cell(average));
        return table.rows().stream()
                .filter(row -> ids.contains(row.cell(first))
                        && ids.contains(row.cell(second))
                        && share.applyAsDouble(row) >= LEAST_SIMILARITY)
                .sorted(Comparator.comparingDouble(share).reversed())
                .limit(MOST_PAIRS)
                .map(row -> new SimilarPair(
                        row.cell(first),
                        row.cell(second),
                        "JPlag: " + Phrases.percent(share.applyAsDouble(row)) + " similar"))
                .toList();
    }
}
