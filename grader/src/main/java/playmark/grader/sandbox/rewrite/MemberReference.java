package playmark.grader.sandbox.rewrite;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** A field, method or constructor as bytecode names it: through a type that declares it or inherits it. */
record MemberReference(String owner, String name, String descriptor) {
    static final String CONSTRUCTOR = "<init>";

    /** The name of a type without its package, such as {@code Map.Entry}. */
    static String shortName(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1).replace('$', '.');
    }

    boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    MemberReference through(String type) {
        return new MemberReference(type, name, descriptor);
    }

    /** Its name in the lists. */
    String listedName() {
        return isConstructor() ? "new" : name;
    }

    /** Such as {@code String,int}. A field has none. */
    String parameters() {
        return descriptor.startsWith("(")
                ? Arrays.stream(Type.getArgumentTypes(descriptor))
                        .map(type -> shortName(type.getClassName().replace('.', '/')))
                        .collect(Collectors.joining(","))
                : "";
    }
}
