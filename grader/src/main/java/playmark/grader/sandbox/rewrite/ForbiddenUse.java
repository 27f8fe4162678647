package playmark.grader.sandbox.rewrite;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/**
 * A place where student code would be stopped, if it were run.
 *
 * @param line 0 if it has none, as for a native method
 */
public record ForbiddenUse(String file, int line, String what, String why) {
    /** The first on each line, in order. They are read off the rewriter's own stops, so the two cannot disagree. */
    public static List<ForbiddenUse> in(RewrittenClasses rewritten) {
        Set<ForbiddenUse> uses = new TreeSet<>(Comparator.comparing(ForbiddenUse::file)
                .thenComparingInt(ForbiddenUse::line)
                .thenComparing(use -> use.line() > 0 ? "" : use.what()));
        for (byte[] bytes : rewritten.classes().byName().values()) {
            ClassNode type = ClassNodeCodec.read(bytes);
            InstructionReader.forEach(type, (method, instruction) -> {
                if (instruction instanceof MethodInsnNode call
                        && call.owner.equals(Type.getInternalName(WorkMeter.class))
                        && call.name.equals(ForbiddenUseMessage.STOP)
                        && call.getPrevious() instanceof LdcInsnNode why
                        && why.getPrevious() instanceof LdcInsnNode what) {
                    uses.add(new ForbiddenUse(
                            type.sourceFile, InstructionReader.lineOf(call), (String) what.cst, (String) why.cst));
                }
            });
        }
        return List.copyOf(uses);
    }

    /** Such as {@code Shot.java:12}. */
    public String place() {
        return line > 0 ? file + ":" + line : file;
    }
}
