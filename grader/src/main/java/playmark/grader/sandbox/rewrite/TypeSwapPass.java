package playmark.grader.sandbox.rewrite;

import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.sandbox.rewrite.runtime.SeededRandom;
import playmark.grader.sandbox.rewrite.runtime.SilentLogHandler;

/** Swaps whole types where swapping calls would not do, since the object may be used as its supertype. */
final class TypeSwapPass {
    private static final String SEEDED = Type.getInternalName(SeededRandom.class);
    private static final String SILENT = Type.getInternalName(SilentLogHandler.class);
    private static final Map<String, String> SWAPS = Map.of(
            "java/util/concurrent/ThreadLocalRandom",
            SEEDED,
            "java/security/SecureRandom",
            SEEDED,
            "java/util/logging/ConsoleHandler",
            SILENT,
            "java/util/logging/StreamHandler",
            SILENT);

    private TypeSwapPass() {}

    /** Gives a copy, and so comes after the passes that change a class in place. */
    static ClassNode swapped(ClassNode type) {
        var copy = new ClassNode();
        type.accept(new ClassRemapper(copy, new SimpleRemapper(Opcodes.ASM9, SWAPS)));
        return copy;
    }
}
