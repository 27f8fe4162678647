package playmark.grader.assignment.designrules;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.MemberReference;
import playmark.skeleton.ScreenObject;
import playmark.skeleton.Sprite;
import playmark.stage.Ids;

/** Finds the classes that are written to draw each sprite, for a game that crashes or stops short of drawing it. */
final class SpriteUseFinder {
    private SpriteUseFinder() {}

    /** By sprite id, binary names. A class that no code makes draws nothing. */
    static Map<String, Set<String>> drawersBySprite(MethodInstructions code) {
        Map<String, Set<String>> drawers = new TreeMap<>();
        Set<String> made = new HashSet<>();
        for (Body body : code.bodies()) {
            for (AbstractInsnNode instruction : body.method().instructions) {
                if (instruction instanceof FieldInsnNode read && isSprite(code, read)) {
                    drawerOf(code, body, read)
                            .ifPresent(drawer -> drawers.computeIfAbsent(Ids.of(read.name), unused -> new TreeSet<>())
                                    .add(drawer));
                } else if (instruction.getOpcode() == Opcodes.NEW) {
                    made.add(((TypeInsnNode) instruction).desc);
                } else if (instruction instanceof InvokeDynamicInsnNode) {
                    MethodInsnNode referenced = InstructionReader.callOf(instruction);
                    if (referenced != null && referenced.name.equals(MemberReference.CONSTRUCTOR)) {
                        made.add(referenced.owner);
                    }
                }
            }
        }
        drawers.replaceAll((sprite, names) -> names.stream()
                .filter(made::contains)
                .map(MethodInstructions::binaryName)
                .collect(Collectors.toSet()));
        return drawers;
    }

    private static boolean isSprite(MethodInstructions code, FieldInsnNode read) {
        return read.getOpcode() == Opcodes.GETSTATIC && code.hierarchy().isSubtype(read.owner, Sprite.class);
    }

    /** The actor to whose {@code new} the sprite is handed, or else the one whose own set-up names it. */
    private static Optional<String> drawerOf(MethodInstructions code, Body body, FieldInsnNode sprite) {
        String own = body.owner().name;
        if (body.method().name.startsWith("<") && code.hierarchy().isSubtype(own, ScreenObject.class)) {
            return Optional.of(own);
        }
        return Stream.<AbstractInsnNode>iterate(sprite, Objects::nonNull, AbstractInsnNode::getNext)
                .filter(node -> node instanceof MethodInsnNode call
                        && call.name.equals(MemberReference.CONSTRUCTOR)
                        && (call.desc.contains(sprite.desc) || call.desc.contains(Type.getDescriptor(Sprite.class))))
                .map(node -> ((MethodInsnNode) node).owner)
                .findFirst()
                .filter(owner -> code.hierarchy().isSubtype(owner, ScreenObject.class));
    }
}
