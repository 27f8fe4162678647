package playmark.grader.sandbox.rewrite;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/**
 * Takes refused annotations off, since JUnit acts on them before any student code runs, and fails the tests that they
 * apply to: the one that carries them, those that read the field that does, or else all those of the class.
 */
final class ForbiddenAnnotationPass implements RewritePass {
    private static final String TEST = "Lorg/junit/jupiter/api/Test;";
    private static final Set<String> TESTS = Set.of(
            TEST,
            "Lorg/junit/jupiter/api/RepeatedTest;",
            "Lorg/junit/jupiter/api/TestFactory;",
            "Lorg/junit/jupiter/api/TestTemplate;",
            "Lorg/junit/jupiter/params/ParameterizedTest;");
    private static final Set<String> KEPT =
            Set.of("Lorg/junit/jupiter/api/Disabled;", "Lorg/junit/jupiter/api/DisplayName;");

    private final StudentClassHierarchy hierarchy;
    private final ForbiddenAnnotationFinder finder;
    private final Map<FieldNode, ForbiddenUseMessage> refusedFields = new HashMap<>();

    ForbiddenAnnotationPass(StudentClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
        finder = new ForbiddenAnnotationFinder(hierarchy);
        // One class may read another's field after its annotations have been taken off.
        hierarchy
                .fields()
                .forEach(field -> finder.of(field).findFirst().ifPresent(why -> refusedFields.put(field, why)));
    }

    @Override
    public void apply(ClassNode type) {
        List<ForbiddenUseMessage> forAll =
                new ArrayList<>(finder.of(type.visibleAnnotations).toList());
        if (!forAll.isEmpty()) {
            type.visibleAnnotations.removeIf(
                    annotation -> finder.of(List.of(annotation)).findAny().isPresent());
        }
        for (FieldNode field : type.fields) {
            if (refusedFields.containsKey(field)) {
                field.visibleAnnotations = null;
            }
        }
        if (!refusedFields.isEmpty()) {
            InstructionReader.forEach(type, this::stopRead);
        }
        for (MethodNode method : List.copyOf(type.methods)) {
            if (method.visibleAnnotations != null || method.visibleParameterAnnotations != null) {
                finder.of(method).findFirst().ifPresent(refusal -> {
                    if (isTest(method)) {
                        type.methods.add(failingTest(method, refusal, type));
                    } else {
                        forAll.add(refusal);
                    }
                    method.visibleAnnotations = null;
                    method.visibleParameterAnnotations = null;
                });
            }
        }
        if (!forAll.isEmpty()) {
            type.methods.stream()
                    .filter(method -> method.name.equals(MemberReference.CONSTRUCTOR))
                    .forEach(constructor -> InstructionSnippets.insertBefore(
                            constructor,
                            InstructionReader.first(constructor),
                            forAll.get(0).code()));
        }
    }

    private void stopRead(MethodNode method, AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode use
                && (use.getOpcode() == Opcodes.GETFIELD || use.getOpcode() == Opcodes.GETSTATIC)) {
            hierarchy
                    .field(use)
                    .map(declared -> refusedFields.get(declared.field()))
                    .ifPresent(refusal -> InstructionSnippets.insertBefore(method, use, refusal.code()));
        }
    }

    private static boolean isTest(MethodNode method) {
        return method.instructions.size() > 0
                && method.visibleAnnotations != null
                && method.visibleAnnotations.stream().anyMatch(annotation -> TESTS.contains(annotation.desc));
    }

    /** It has no parameters, since JUnit would want to fill those first. */
    private static MethodNode failingTest(MethodNode original, ForbiddenUseMessage refusal, ClassNode type) {
        var test = new MethodNode(Opcodes.ACC_PUBLIC, "refused-" + type.methods.size(), "()V", null, null);
        test.visitAnnotation(TEST, true);
        List<AnnotationNode> kept = original.visibleAnnotations.stream()
                .filter(annotation -> KEPT.contains(annotation.desc))
                .toList();
        test.visibleAnnotations.addAll(kept);
        if (kept.stream().noneMatch(annotation -> annotation.desc.endsWith("/DisplayName;"))) {
            test.visitAnnotation("Lorg/junit/jupiter/api/DisplayName;", true).visit("value", original.name + "()");
        }
        AbstractInsnNode first = InstructionReader.first(original);
        refusal.fill(test, InstructionReader.lineOf(first));
        return test;
    }
}
