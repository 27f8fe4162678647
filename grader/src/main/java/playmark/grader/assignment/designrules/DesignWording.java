package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import playmark.engine.Game.Look;

/** Names things as a student would. */
final class DesignWording {
    private DesignWording() {}

    /** A class's name without its package. */
    static String name(JavaClass type) {
        if (type.isAnonymousClass()) {
            return type.getEnclosingClass()
                    .map(outer -> "an anonymous class in " + name(outer))
                    .orElse("an anonymous class");
        }
        return type.getSimpleName();
    }

    static String names(List<JavaClass> types) {
        return list(types.stream().map(DesignWording::name).distinct().toList());
    }

    static String labels(List<Look> sprites) {
        return list(sprites.stream().map(Look::label).toList());
    }

    static String list(List<String> words) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " and " + words.get(last);
    }
}
