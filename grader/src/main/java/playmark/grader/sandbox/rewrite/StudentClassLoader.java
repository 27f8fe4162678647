package playmark.grader.sandbox.rewrite;

import java.util.List;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.sandbox.rewrite.runtime.ClassLoaderReuseCheck;
import playmark.grader.sandbox.rewrite.runtime.StopStudentCodeError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

/** Loads rewritten student classes, with assertions on, and everything else from the grader's own loader. */
public final class StudentClassLoader extends ClassLoader implements ClassLoaderReuseCheck.Owner {
    /** A student's class of the same name must not stand in for the meter or for what the controller reads. */
    private static final List<String> NEVER_STUDENTS = List.of(
            "java.",
            "playmark.grader.",
            "playmark.arcade.",
            "playmark.engine.",
            "playmark.skeleton.",
            "playmark.stage.");

    private final CompiledClasses classes;
    private final ClassLoaderReuseCheck reuseCheck = new ClassLoaderReuseCheck();

    public StudentClassLoader(CompiledClasses rewritten) {
        super(GameLibrary.loader());
        classes = rewritten;
        clearAssertionStatus();
        setDefaultAssertionStatus(true);
    }

    /** Whether the classes loaded so far are sure to behave as they would in a new loader. It uses up the work meter. */
    public boolean isAsNew() {
        // Looking into a JDK wrapper can run a student's own collection, which the meter then stops at once.
        WorkMeter.begin(0);
        try {
            return reuseCheck.isAsNew();
        } catch (StopStudentCodeError | OutOfMemoryError e) {
            return false;
        }
    }

    @Override
    public ClassLoaderReuseCheck reuseCheck() {
        return reuseCheck;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!classes.byName().containsKey(name) || isOurs(name)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.byName().get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** Whether a student's class of this name would never be loaded. */
    static boolean loadsOursInstead(String name) {
        return isOurs(name) && LibraryClassLookup.find(name.replace('.', '/')).isPresent();
    }

    private static boolean isOurs(String name) {
        return NEVER_STUDENTS.stream().anyMatch(name::startsWith);
    }
}
