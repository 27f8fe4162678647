package playmark.grader.assignment.designrules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.skeleton.GameWorld;

/**
 * Spells out what a method does, without what pasting changes: the names of variables, fields and the class's own
 * helpers, the values of constants, and which way round a condition is put.
 */
final class LogicTokens {
    private static final int MOST_TOKENS = 400;
    private static final int MOST_HELPERS = 50;

    private final MethodInstructions code;
    private final List<Token> tokens = new ArrayList<>();
    private final Set<Body> helpers = new HashSet<>();

    /**
     * One step.
     *
     * @param weight how much it says that two methods both have it
     */
    record Token(String word, int weight, boolean decides, Body body, AbstractInsnNode instruction) {}

    LogicTokens(MethodInstructions code, Body body) {
        this.code = code;
        spell(body, body);
    }

    List<Token> tokens() {
        return tokens;
    }

    /** The methods and lambdas of the same class that it calls. Each is spelt out where it is first called. */
    Set<Body> helpers() {
        return helpers;
    }

    private void spell(Body body, Body root) {
        for (AbstractInsnNode instruction : body.method().instructions) {
            MethodInsnNode call = InstructionReader.callOf(instruction);
            Optional<Body> helper = Optional.ofNullable(call)
                    .filter(own -> own.owner.equals(body.owner().name) && !own.name.startsWith("<"))
                    .flatMap(own -> code.find(own.owner + "." + own.name + own.desc));
            if (helper.isPresent()
                    && !helper.get().equals(root)
                    && helpers.size() < MOST_HELPERS
                    && helpers.add(helper.get())) {
                spell(helper.get(), root);
            } else if (tokens.size() < MOST_TOKENS) {
                String word = call != null ? wordOf(call, helper.isPresent()) : wordOf(instruction);
                boolean decides = MethodWork.decides(instruction);

                if (!word.isEmpty()) {
                    tokens.add(new Token(word, weightOf(call, word), decides, body, instruction));
                }
            }
        }
    }

    /** Any two methods have conditions and arithmetic in common. Few call the same things, and fewer do the same. */
    private static int weightOf(@Nullable MethodInsnNode call, String word) {
        if (call == null || !word.equals(call.name) || call.owner.startsWith("java/")) {
            return 1;
        }
        return call.desc.endsWith(")V") ? 3 : 2;
    }

    /** Fetching the world, or a coordinate, is left out: one copy may keep in a variable what another asks for again. */
    private String wordOf(MethodInsnNode call, boolean own) {
        if (isWorld(Type.getReturnType(call.desc)) || call.name.matches("get[XY]|requireNonNull|valueOf")) {
            return "";
        }
        return own || call.name.startsWith("<") ? "call" : call.name;
    }

    private String wordOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (MethodWork.decides(instruction)) {
            return "if";
        }
        if (instruction instanceof TypeInsnNode test && opcode == Opcodes.INSTANCEOF) {
            return "is " + test.desc;
        }
        if (instruction instanceof FieldInsnNode field) {
            boolean reads = opcode == Opcodes.GETFIELD || opcode == Opcodes.GETSTATIC;
            return isWorld(Type.getType(field.desc)) ? "" : (reads ? "read " : "write ") + field.desc;
        }
        return opcode >= Opcodes.IADD && opcode < Opcodes.IINC ? "operator " + opcode : "";
    }

    private boolean isWorld(Type type) {
        return type.getSort() == Type.OBJECT && code.hierarchy().isSubtype(type.getInternalName(), GameWorld.class);
    }
}
