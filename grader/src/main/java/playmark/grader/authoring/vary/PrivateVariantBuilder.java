package playmark.grader.authoring.vary;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.variants.EarlierSolution;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.authoring.agreement.AssignmentAgreementCheck;
import playmark.grader.authoring.agreement.ReferenceReplayCheck;
import playmark.grader.authoring.publish.EditableAssignmentCopy;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.text.Spelling;

/** Makes a variant in a scratch folder, and writes it where it is wanted only once all its parts agree. */
public final class PrivateVariantBuilder {
    /** Figures that each suit the scenarios may not all do so together. */
    private static final int MOST_DRAWS = 12;

    private static final int MOST_PROBLEMS = 8;

    private final Assignment original;
    private final VariantRequest request;
    private final WorkerPool<WorkerSet> pool;
    private final VariationPlan plan;
    private final SecretDice dice;
    private final List<RuleTwist> twists;

    public PrivateVariantBuilder(Assignment original, VariantRequest request, WorkerPool<WorkerSet> pool) {
        this.original = original;
        this.request = request;
        this.pool = pool;
        this.plan = VariationPlan.read(original);
        this.dice = new SecretDice(request.secret(), original.game().id());
        this.twists = RuleTwist.choose(
                original.requireReference(), request.twists(), plan.twistCount(), dice.forPurpose("twists"));
    }

    public PrivateVariant write(Path folder) {
        EditableAssignmentCopy.requireFree(original, folder);
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            try {
                return write(
                        EditableAssignmentCopy.write(original, scratch.folder()).assignment(), folder);
            } catch (InputException problem) {
                throw new InputException(String.valueOf(problem.getMessage())
                        .replace(TextFileReader.name(scratch.folder()) + File.separator, ""));
            }
        }
    }

    private PrivateVariant write(Assignment copy, Path folder) {
        Path reference = copy.requireReference();
        TemporaryFolder.delete(reference.resolve(RuleTwist.FOLDER));
        AtomicFileWriter.delete(reference.resolve(VariationPlan.FILE_NAME));
        // A trick that brings a game of its own plays by the old rules.
        VariantCatalogue.yamlFiles(reference.resolve("tricks")).stream()
                .filter(trick -> YamlNode.read(trick).find("game").isPresent())
                .forEach(AtomicFileWriter::delete);
        if (!twists.isEmpty()) {
            var writer = new TwistWriter(copy);
            writer.edit(plan.withTwists());
            twists.forEach(writer::write);
            writer.dropOutdatedCatalogue();
        }
        ScenarioSuite suite = drawFigures(AssignmentReader.read(copy.file()));
        int disguised = new HiddenScenarioDisguiser(suite.assignment(), pool, dice)
                .disguise(
                        suite.entries().stream()
                                .map(ScenarioSuite.Entry::scenario)
                                .filter(Scenario::hidden)
                                .toList(),
                        plan.disguises());
        requireNone(ReferenceReplayCheck.failures(
                suite.assignment(),
                ScenarioSuite.read(suite.assignment()).entries().stream()
                        .map(ScenarioSuite.Entry::scenario)
                        .filter(Scenario::hidden)
                        .toList(),
                pool.first()));
        keepEarlier("public", "the public rules", original, suite.assignment());
        for (int term = 1; term <= request.earlier().size(); term++) {
            Assignment earlier = request.earlier().get(term - 1);
            keepEarlier("term-" + term, "the rules of " + earlier.folder().getFileName(), earlier, suite.assignment());
        }
        Map<String, String> titles = new TreeMap<>();
        twists.forEach(twist -> titles.put(twist.id(), twist.title()));
        return new PrivateVariant(EditableAssignmentCopy.write(suite.assignment(), folder), titles, disguised);
    }

    private ScenarioSuite drawFigures(Assignment copy) {
        Map<String, FigureRange> ranges = new HashMap<>(plan.ranges());
        twists.forEach(twist -> ranges.putAll(twist.ranges()));
        Map<String, BigDecimal> chosen = chosenFigures(copy.figures(), ranges);
        List<String> problems = List.of();
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            Map<String, BigDecimal> values = new HashMap<>(chosen);
            for (NamedFigure figure : copy.figures().all()) {
                FigureRange range = ranges.get(figure.name());
                if (range != null) {
                    values.putIfAbsent(
                            figure.name(),
                            range.draw(figure.value(), dice.forPurpose("figure " + draw + " " + figure.name())));
                }
            }
            List<String> before = problems;
            try {
                ScenarioSuite suite = ScenarioSuite.read(FigureWriter.write(copy, values));
                problems = AssignmentAgreementCheck.problems(suite, pool.first());
                if (problems.isEmpty()) {
                    return suite;
                }
            } catch (InputException unfit) {
                problems = List.of(String.valueOf(unfit.getMessage()));
            }
            if (problems.equals(before)) {
                break;
            }
        }
        throw disagreement(problems);
    }

    private Map<String, BigDecimal> chosenFigures(NamedFigures figures, Map<String, FigureRange> ranges) {
        Map<String, BigDecimal> chosen = new HashMap<>();
        request.figures().forEach((name, typed) -> {
            NamedFigure figure = figures.all().stream()
                    .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                    .findFirst()
                    .orElseThrow(() -> new InputException(Spelling.unknown(
                            "figure",
                            name,
                            figures.all().stream().map(NamedFigure::name).toList())));
            chosen.put(
                    figure.name(),
                    ranges.getOrDefault(figure.name(), new FigureRange(List.of(figure.value())))
                            .check(figure, typed.strip()));
        });
        return chosen;
    }

    private static void requireNone(List<String> problems) {
        if (!problems.isEmpty()) {
            throw disagreement(problems);
        }
    }

    private static InputException disagreement(List<String> problems) {
        return new InputException(String.join("\n", Phrases.firstLines(problems, MOST_PROBLEMS))
                + "\nNothing was written: with these twists and figures, the parts of the assignment disagree.");
    }

    /** Old work is also known with this term's numbers put into it, since that is the first thing that anyone would do. */
    private static void keepEarlier(String name, String title, Assignment earlier, Assignment variant) {
        if (!earlier.game().id().equals(variant.game().id())) {
            throw new InputException(
                    earlier.file(),
                    "is an assignment of " + earlier.game().title() + ", not of "
                            + variant.game().title());
        }
        Map<String, String> sources =
                SubmissionReader.read(earlier.requireReference()).main();
        Path folder = variant.requireReference().resolve(EarlierSolution.FOLDER);
        writeEarlier(folder.resolve(name + ".yaml"), title, sources);
        Map<String, String> refigured = FigureWriter.withConstants(sources, variant.figures());
        if (!refigured.equals(SubmissionReader.read(variant.requireReference()).main())) {
            writeEarlier(
                    folder.resolve(name + "-with-new-figures.yaml"), title + ", with this term's figures", refigured);
        }
    }

    private static void writeEarlier(Path file, String title, Map<String, String> sources) {
        AtomicFileWriter.write(
                file, YamlData.text(Map.of("title", title)) + YamlData.text(Map.of("game", new TreeMap<>(sources))));
    }
}
