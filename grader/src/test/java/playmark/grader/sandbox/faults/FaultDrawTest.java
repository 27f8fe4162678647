package playmark.grader.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;

class FaultDrawTest {
    private static final String SOURCE = """
            import java.util.List;
            class A {
                boolean f(List<List<Integer>> rows) {
                    return rows.stream()
                            .filter(row -> row.size() > 1)
                            .anyMatch(row -> row.size() > 2 && row.stream()
                                    .anyMatch(cell -> cell > 3));
                }
                boolean f(List<Integer> cells, int least) {
                    return cells.stream().anyMatch(cell -> cell > least);
                }
            }
            """;

    @Test
    void theDrawDoesNotDependOnHowJavacNumbersAndOrdersLambdas() {
        CompiledClasses compiled =
                new SourceCompiler().compileMain(Map.of("A.java", SOURCE)).classes();
        var type = new ClassNode();
        var backwards = new Remapper(Opcodes.ASM9) {
            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return name.startsWith("lambda$f$") ? "lambda$f$" + (9 - Integer.parseInt(name.substring(9))) : name;
            }
        };
        new ClassReader(compiled.byName().get("A")).accept(new ClassRemapper(type, backwards), 0);
        type.methods.sort(Comparator.comparing(method -> method.name));

        assertThat(drawnFrom(new CompiledClasses(Map.of("A", ClassNodeCodec.write(type)))))
                .hasSizeGreaterThan(12)
                .containsExactlyElementsOf(drawnFrom(compiled));
    }

    private static List<String> drawnFrom(CompiledClasses classes) {
        return FaultDraw.order(new MutantGenerator(classes).all(), 1).stream()
                .map(mutant -> mutant.line() + " " + mutant.details().getMutator())
                .toList();
    }
}
