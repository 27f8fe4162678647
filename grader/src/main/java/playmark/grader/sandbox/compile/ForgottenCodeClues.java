package playmark.grader.sandbox.compile;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import playmark.skeleton.Sound;
import playmark.stage.Ids;

/** What a solution's sources, and the wish, say about which call or value the student may have left out. */
final class ForgottenCodeClues {
    private static final double WRITTEN_BUT_UNUSED = 2.2;
    private static final double HAS_THE_MISSING_EFFECT = 1.7;
    private static final int CALLS_DEEP = 2;
    private static final int MOST_CONSTANTS = 6;
    private static final int MOST_NUMBERS = 3;

    private final EditWish wish;
    private final Set<String> namesUsed = new HashSet<>();
    private final Set<String> withTheEffect;
    private final Map<String, Set<TypeElement>> enumsByFile = new HashMap<>();

    ForgottenCodeClues(List<EditSite> sites, EditWish wish) {
        this.wish = wish;
        for (EditSite site : sites) {
            if (site.tree() instanceof ExpressionTree && site.element() != null) {
                Element named = Objects.requireNonNull(site.element());
                namesUsed.add(named.getSimpleName().toString());
                if (named instanceof TypeElement type && type.getKind() == ElementKind.ENUM) {
                    enumsByFile
                            .computeIfAbsent(site.source().path(), unused -> new LinkedHashSet<>())
                            .add(type);
                }
            }
        }
        withTheEffect = new HashSet<>(wish.calls());
        for (int depth = 0; depth < CALLS_DEEP; depth++) {
            withTheEffect.addAll(sites.stream()
                    .filter(site -> site.tree() instanceof MethodInvocationTree
                            && withTheEffect.contains(nameOf(site.element())))
                    .flatMap(call -> call.outwards()
                            .filter(outer -> outer.tree() instanceof MethodTree)
                            .limit(1))
                    .map(method -> nameOf(method.element()))
                    .toList());
        }
    }

    /** How much likelier than others a member is to be the one left out. It is 0 for a call that would show at once, and did not. */
    double weightOf(Element member) {
        String name = nameOf(member);
        if (String.valueOf(member.getEnclosingElement()).startsWith("playmark.")) {
            boolean acts = member instanceof ExecutableElement method
                    && method.getReturnType().getKind() == TypeKind.VOID;
            return !acts ? 1 : wish.calls().contains(name) ? HAS_THE_MISSING_EFFECT : 0;
        }
        if (!namesUsed.contains(name)) {
            return name.matches("init|move|cleanUp|toString") ? 0 : WRITTEN_BUT_UNUSED;
        }
        return withTheEffect.contains(name) ? HAS_THE_MISSING_EFFECT : 1;
    }

    boolean isUsed(String name) {
        return namesUsed.contains(name);
    }

    List<Double> numbers() {
        return wish.numbers();
    }

    /** The first few whole numbers of the broken rules. */
    Stream<String> wholeNumbers() {
        return wish.numbers().stream()
                .filter(number -> number == Math.rint(number) && number > 0 && number < Integer.MAX_VALUE)
                .limit(MOST_NUMBERS)
                .map(number -> Long.toString(number.longValue()));
    }

    /** What might stand between the brackets of a call of a method that is added at a site. */
    Stream<String> argumentsFor(ExecutableElement method, EditSite site) {
        if (method.getParameters().size() != 1) {
            return method.getParameters().isEmpty() ? Stream.of("") : Stream.empty();
        }
        TypeMirror type = method.getParameters().get(0).asType();
        if (type.getKind() == TypeKind.BOOLEAN) {
            return Stream.of("true", "false");
        }
        if (type.getKind() == TypeKind.INT) {
            return withTheEffect.contains(nameOf(method)) ? wholeNumbers() : Stream.empty();
        }
        Types types = site.task().getTypes();
        Stream<VariableElement> sounds =
                constantsOf(soundEnums()).filter(sound -> wish.sounds().contains(Ids.of(nameOf(sound))));
        Stream<VariableElement> others =
                constantsOf(enumsByFile.getOrDefault(site.source().path(), Set.of()).stream()
                        .filter(each -> each.getInterfaces().isEmpty()));
        return Stream.concat(sounds, others)
                .filter(constant -> types.isAssignable(constant.asType(), type))
                .limit(MOST_CONSTANTS)
                .map(constant -> constant.asType() + "." + constant.getSimpleName());
    }

    /** The game's enum of sounds is in the package of some provided enum that the code names, such as that of its sprites. */
    private Stream<TypeElement> soundEnums() {
        return enumsByFile.values().stream()
                .filter(unused -> !wish.sounds().isEmpty())
                .flatMap(Set::stream)
                .map(Element::getEnclosingElement)
                .distinct()
                .flatMap(holder -> ElementFilter.typesIn(holder.getEnclosedElements()).stream())
                .filter(type -> type.getInterfaces().stream()
                        .anyMatch(role -> role.toString().equals(Sound.class.getName())));
    }

    private static Stream<VariableElement> constantsOf(Stream<TypeElement> enums) {
        return enums.flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
                .filter(field -> field.getKind() == ElementKind.ENUM_CONSTANT);
    }

    private static String nameOf(@Nullable Element element) {
        return element == null ? "" : element.getSimpleName().toString();
    }
}
