package playmark.grader.compile;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * What a class file says of its place in the hierarchy.
 *
 * @param parent the binary name of its superclass, or empty if it has none
 */
public record Header(String parent, boolean isAbstract) {
    public static Header of(byte[] classFile) {
        var reader = new ClassReader(classFile);
        String parent = reader.getSuperName();
        return new Header(
                parent == null ? "" : parent.replace('/', '.'), (reader.getAccess() & Opcodes.ACC_ABSTRACT) != 0);
    }
}
