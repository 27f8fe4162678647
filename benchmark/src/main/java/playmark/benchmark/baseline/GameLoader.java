package playmark.benchmark.baseline;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import playmark.grader.base.bytecode.CompiledClasses;

/** Loads a private copy of the student's classes, so that scenarios neither count as coverage nor pay for its probes. */
final class GameLoader extends ClassLoader {
    private final CompiledClasses classes;

    GameLoader(CompiledClasses classes) {
        super(GameLoader.class.getClassLoader());
        this.classes = classes;
    }

    /** Whether a static variable could carry one scenario's state into the next. */
    boolean hasStaticVariables() throws ClassNotFoundException {
        for (String name : classes.byName().keySet()) {
            if (Arrays.stream(loadClass(name).getDeclaredFields())
                    .map(field -> field.getModifiers())
                    .anyMatch(modifiers -> Modifier.isStatic(modifiers) && !Modifier.isFinal(modifiers))) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.byName().get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
}
