package playmark.grader.authoring.vary;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.figures.HandoutFigure;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.variants.FigureConstant;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.read.YamlTextEditor;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.text.Decoding;

/** Gives figures new values in a copy of an assignment: in its file, its handout, and the Java of its solutions. */
final class FigureWriter {
    private FigureWriter() {}

    /** Gives the copy as it then is. */
    static Assignment write(Assignment copy, Map<String, BigDecimal> values) {
        YamlNode written = YamlNode.read(copy.file());
        var edits = new YamlTextEditor(TextFileReader.read(copy.file()));
        values.forEach((name, value) -> edits.set(written.get("figures").get(name), "value", value.toPlainString()));
        AtomicFileWriter.write(copy.file(), edits.result());
        NamedFigures figures = NamedFigures.read(YamlNode.read(copy.file()));

        Path handout = copy.handout().file();
        AtomicFileWriter.write(
                handout,
                HandoutFigure.refigured(
                        TextFileReader.read(handout), figures, cause -> new InputException(handout, cause)));
        for (Path solution : Stream.concat(Stream.ofNullable(copy.starter()), Stream.of(copy.requireReference()))
                .toList()) {
            Map<String, String> sources = new TreeMap<>();
            FileTreeReader.read(solution, path -> path.endsWith(".java"))
                    .forEach((path, bytes) -> sources.put(
                            path,
                            HandoutFigure.refiguredJava(
                                    Decoding.text(bytes),
                                    figures,
                                    cause -> new InputException(solution.resolve(path), cause))));
            (solution.equals(copy.reference()) ? withConstants(sources, figures) : sources)
                    .forEach((path, text) -> AtomicFileWriter.write(solution.resolve(path), text));
        }
        return AssignmentReader.read(copy.file());
    }

    /** A solution's sources with these figures in their constants. One that it lacks is passed over. */
    static Map<String, String> withConstants(Map<String, String> sources, NamedFigures figures) {
        Map<String, String> edited = sources;
        for (NamedFigure figure : figures.all()) {
            try {
                FigureConstant constant = FigureConstant.find(figure, edited, Assignment.FILE_NAME);
                if (constant.value().compareTo(figure.value()) != 0) {
                    edited = constant.setTo(figure.value().toPlainString(), Assignment.FILE_NAME)
                            .applyTo(edited);
                }
            } catch (InputException absent) {
                // An earlier term's solution lacks this term's twists. The reference is checked afterwards.
            }
        }
        return edited;
    }
}
