package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import playmark.engine.Game.Look;
import playmark.grader.base.text.Phrases;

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
        return Phrases.list(types.stream().map(DesignWording::name).distinct().toList());
    }

    static String labels(List<Look> sprites) {
        return Phrases.list(sprites.stream().map(Look::label).toList());
    }
}
