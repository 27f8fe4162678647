package playmark.grader.sandbox.rewrite;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** What a student is told about one thing that is not allowed, and the code that tells them. */
record ForbiddenUseMessage(String what, String why) {
    /** The method of {@link WorkMeter} that stops the code. */
    static final String STOP = "refuse";

    private static final int LONGEST_NAME = 120;
    private static final String UNLISTED = "docs/allowed-java.md lists the part of Java that student code may use.";

    private static final Map<String, String> REASONS_BY_PREFIX = new HashMap<>();

    static {
        WordListFileReader.read("reasons.txt")
                .forEach((reason, lines) ->
                        lines.stream().flatMap(List::stream).forEach(prefix -> REASONS_BY_PREFIX.put(prefix, reason)));
    }

    static ForbiddenUseMessage of(MemberReference member) {
        String type = MemberReference.shortName(member.owner());
        // The reason may be listed under a type that the member is inherited from.
        Stream<String> supertypes = LibraryClassLookup.find(member.owner()).stream()
                .flatMap(owner -> LibraryClassLookup.lineage(owner).stream())
                .map(Type::getInternalName)
                .filter(owner -> LibraryClassLookup.passesOn(member.through(owner)));
        return new ForbiddenUseMessage(
                member.isConstructor() ? "new " + type + "(" + member.parameters() + ")" : type + "." + member.name(),
                reason(Stream.concat(Stream.of(member.owner()), supertypes).map(owner -> owner + "." + member.name())));
    }

    /** Takes the reason that goes with a type's or a member's full name. */
    static ForbiddenUseMessage about(String what, String fullName) {
        return new ForbiddenUseMessage(what, reason(Stream.of(fullName)));
    }

    private static String reason(Stream<String> fullNames) {
        return fullNames
                .map(name -> name.replace('/', '.'))
                .flatMap(name -> REASONS_BY_PREFIX.keySet().stream().filter(name::startsWith))
                .max(Comparator.comparingInt(String::length))
                .map(REASONS_BY_PREFIX::get)
                .orElse(UNLISTED);
    }

    /** Code that never returns, though the verifier takes it to, so whatever follows it stays valid. */
    InsnList code() {
        String name = what.substring(0, Math.min(what.length(), LONGEST_NAME));
        return InstructionSnippets.of(
                new LdcInsnNode(name),
                new LdcInsnNode(why),
                InstructionSnippets.callStatic(WorkMeter.class, STOP, "(Ljava/lang/String;Ljava/lang/String;)V"));
    }

    /** Makes this the whole body of a method that has none. A line of 0 leaves the blame with the caller. */
    void fill(MethodNode method, int line) {
        if (line > 0) {
            var start = new Label();
            method.visitLabel(start);
            method.visitLineNumber(line, start);
        }
        method.instructions.add(code());
        method.instructions.add(
                InstructionSnippets.of(new InsnNode(Opcodes.ACONST_NULL), new InsnNode(Opcodes.ATHROW)));
    }
}
