package playmark.grader.base.bytecode;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** A field, method or constructor as bytecode names it: through a type that declares it or inherits it. */
public record MemberReference(String owner, String name, String descriptor) {
    public static final String CONSTRUCTOR = "<init>";

    /** The name of a type without its package, such as {@code Map.Entry}. */
    public static String shortName(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1).replace('$', '.');
    }

    public boolean isConstructor() {
        return name.equals(CONSTRUCTOR);
    }

    public MemberReference through(String type) {
        return new MemberReference(type, name, descriptor);
    }

    /** Its name in the lists. */
    public String listedName() {
        return isConstructor() ? "new" : name;
    }

    /** Such as {@code String,int}. A field has none. */
    public String parameters() {
        return descriptor.startsWith("(")
                ? Arrays.stream(Type.getArgumentTypes(descriptor))
                        .map(type -> shortName(type.getClassName().replace('.', '/')))
                        .collect(Collectors.joining(","))
                : "";
    }
}
