package playmark.grader.sandbox.compile;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * What a class file says of its place in the hierarchy.
 *
 * @param parent the binary name of its superclass, or empty if it has none
 */
public record ClassFileHeader(String parent, boolean isAbstract) {
    public static ClassFileHeader of(byte[] classFile) {
        var reader = new ClassReader(classFile);
        String parent = reader.getSuperName();
        return new ClassFileHeader(
                parent == null ? "" : parent.replace('/', '.'), (reader.getAccess() & Opcodes.ACC_ABSTRACT) != 0);
    }
}
