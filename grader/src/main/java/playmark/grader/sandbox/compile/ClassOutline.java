package playmark.grader.sandbox.compile;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * A student's class, as far as it bears on which classes make up the game. Classes go by their binary names.
 *
 * @param file the path of its source
 * @param parent its superclass, or empty if it names none
 * @param uses the classes that it names, which need not be the student's
 */
public record ClassOutline(
        String name, String file, String parent, boolean isAbstract, boolean needsNoArguments, Set<String> uses) {
    private static final int CONSTANT_CLASS = 7;

    public static ClassOutline of(byte[] classFile) {
        var reader = new ClassReader(classFile);
        Set<String> uses = new HashSet<>();
        var recorder = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String internalName) {
                uses.add(internalName.replace('/', '.'));
                return internalName;
            }
        };
        var type = new ClassNode();
        reader.accept(new ClassRemapper(type, recorder), ClassReader.SKIP_FRAMES);
        // A class whose constants were copied in is named only in the constant pool.
        char[] buffer = new char[reader.getMaxStringLength()];
        for (int item = 1; item < reader.getItemCount(); item++) {
            int offset = reader.getItem(item);
            if (offset > 0 && reader.readByte(offset - 1) == CONSTANT_CLASS) {
                recorder.map(reader.readUTF8(offset, buffer));
            }
        }
        String folder = type.name.substring(0, type.name.lastIndexOf('/') + 1);
        return new ClassOutline(
                type.name.replace('/', '.'),
                type.sourceFile == null ? type.name : folder + type.sourceFile,
                type.superName == null ? "" : type.superName.replace('/', '.'),
                (type.access & Opcodes.ACC_ABSTRACT) != 0,
                type.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V")),
                uses);
    }

    boolean namesItsFile() {
        return CompileError.fileName(file).equals(simpleName(name) + ".java");
    }

    static String simpleName(String name) {
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }
}
