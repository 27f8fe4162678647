package playmark.grader.sandbox.compile;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.Diagnostic;

/** A source file with javac's errors in it, and what it names that is not there. */
record SourceWithErrors(ParsedSource source, List<Diagnostic<?>> errors) {
    static boolean isUnresolved(Diagnostic<?> error) {
        return Stream.of("cant.resolve", "doesnt.exist", "import.static.not.found", "package.not.visible")
                .anyMatch(code -> error.getCode().startsWith("compiler.err." + code));
    }

    /** javac lets {@code org.junit.*} pass, since Jupiter's packages lie below it. */
    static boolean isAbsentUnnoticed(ParsedSource.Import imported) {
        return imported.name().equals("org.junit.*");
    }

    List<ParsedSource.Import> absentImports() {
        return source.imports().stream()
                .filter(each -> hasUnresolved(each.tree()) || isAbsentUnnoticed(each))
                .toList();
    }

    /** Its text, with every line where it was, but without the absent imports and annotations that it can do without. */
    String withoutInertCode() {
        List<ParsedSource.Import> absent = absentImports();
        List<Tree> inert = new ArrayList<>();
        source.all(AnnotationTree.class).filter(each -> isInert(each, absent)).forEach(inert::add);
        Set<String> used = source.names(name -> !isInside(inert, source.start(name)));
        List<Tree> imports =
                absent.stream().<Tree>map(ParsedSource.Import::tree).toList();
        boolean lacksAName = errors.stream()
                .filter(SourceWithErrors::isUnresolved)
                .anyMatch(error -> !isInside(inert, error.getPosition()) && !isInside(imports, error.getPosition()));
        absent.stream()
                .filter(each -> each.isWildcard() ? !lacksAName : !used.contains(each.simpleName()))
                .forEach(each -> inert.add(each.tree()));
        char[] text = source.text().toCharArray();
        for (Tree tree : inert) {
            for (int at = source.start(tree); at < source.end(tree); at++) {
                text[at] = Character.isWhitespace(text[at]) ? text[at] : ' ';
            }
        }
        return new String(text);
    }

    /** Student code has no reflection, so an annotation acts only if a library that we know of reads it. */
    private boolean isInert(AnnotationTree annotation, List<ParsedSource.Import> absent) {
        String name = ParsedSource.dotted(annotation.getAnnotationType());
        List<String> origins = absent.stream()
                .filter(each -> (name + ".").startsWith(each.simpleName() + "."))
                .map(ParsedSource.Import::name)
                .toList();
        if (origins.isEmpty() && hasUnresolved(annotation.getAnnotationType())) {
            origins = name.contains(".")
                    ? List.of(name)
                    : absent.stream()
                            .filter(each -> each.isWildcard() && !each.tree().isStatic())
                            .map(ParsedSource.Import::name)
                            .toList();
        }
        return !origins.isEmpty()
                && origins.stream()
                        .allMatch(origin -> WellKnownLibrary.of(origin).isEmpty());
    }

    private boolean hasUnresolved(Tree tree) {
        return errors.stream().anyMatch(error -> isUnresolved(error) && source.covers(tree, error.getPosition()));
    }

    private boolean isInside(List<Tree> trees, long position) {
        return trees.stream().anyMatch(tree -> source.covers(tree, position));
    }
}
