package playmark.grader.sandbox.rewrite;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/** Finds the annotations that would have JUnit or Mockito do what the student's own code may not. */
record ForbiddenAnnotationFinder(StudentClassHierarchy hierarchy) {
    private static final AllowList LIST = AllowList.TESTS;
    private static final String OWN_CODE = "It may name only your own classes and their members.";
    /** Those whose value names a member, which JUnit then calls or reads. */
    private static final Set<String> NAMING = Set.of("MethodSource", "FieldSource", "EnabledIf", "DisabledIf");

    Stream<ForbiddenUseMessage> of(@Nullable List<AnnotationNode> annotations) {
        return annotations == null ? Stream.empty() : annotations.stream().flatMap(this::of);
    }

    Stream<ForbiddenUseMessage> of(FieldNode field) {
        if (field.visibleAnnotations == null) {
            return Stream.empty();
        }
        // Mockito constructs the type of such a field, and may write to that object's private fields.
        String type = Type.getType(field.desc).getInternalName();
        Stream<ForbiddenUseMessage> made = field.visibleAnnotations.stream()
                .filter(annotation -> switch (annotation.desc) {
                    case "Lorg/mockito/InjectMocks;" -> !hierarchy.isStudents(type);
                    case "Lorg/mockito/Spy;" ->
                        !hierarchy.isStudents(type)
                                && LibraryClassLookup.find(type)
                                        .filter(AllowList::mayMock)
                                        .isEmpty();
                    default -> false;
                })
                .map(annotation -> new ForbiddenUseMessage(
                        "@" + MemberReference.shortName(typeOf(annotation)) + " on a "
                                + MemberReference.shortName(type),
                        OWN_CODE));
        return Stream.concat(of(field.visibleAnnotations), made);
    }

    Stream<ForbiddenUseMessage> of(MethodNode method) {
        Stream<ForbiddenUseMessage> found = of(method.visibleAnnotations);
        if (method.visibleParameterAnnotations != null) {
            found = Stream.concat(
                    found, Arrays.stream(method.visibleParameterAnnotations).flatMap(this::of));
        }
        if (method.visibleAnnotations == null
                || method.desc.startsWith("()")
                || method.visibleAnnotations.stream().noneMatch(this::mayTakeArguments)) {
            return found;
        }
        Stream<ForbiddenUseMessage> parameters = Arrays.stream(Type.getArgumentTypes(method.desc))
                .filter(type -> type.getSort() == Type.OBJECT && !isSafeFromText(type.getInternalName()))
                .map(Type::getInternalName)
                .map(type ->
                        ForbiddenUseMessage.about("a test parameter of type " + MemberReference.shortName(type), type));
        // A source that names no member takes the test's own name.
        return Stream.of(found, parameters, ofName("MethodSource", method.name)).flatMap(each -> each);
    }

    /** A student's own annotation may stand for any others. */
    private boolean mayTakeArguments(AnnotationNode annotation) {
        return annotation.desc.equals("Lorg/junit/jupiter/params/ParameterizedTest;")
                || hierarchy.standsForOthers(typeOf(annotation));
    }

    /** JUnit turns text into a parameter's type with any constructor or factory that takes it, such as a file's name. */
    private boolean isSafeFromText(String name) {
        if (hierarchy.isStudents(name) || name.equals("java/lang/Class")) {
            return true;
        }
        Stream<MemberReference> constructors = Stream.of("String", "CharSequence")
                .map(text -> new MemberReference(name, MemberReference.CONSTRUCTOR, "(Ljava/lang/" + text + ";)V"));
        return LibraryClassLookup.find(name).filter(Class::isInterface).isPresent()
                ? LIST.lists(name) && factories(name).allMatch(LIST::allows)
                : Stream.concat(constructors, factories(name)).allMatch(LIST::allows);
    }

    private static Stream<MemberReference> factories(String type) {
        return LibraryClassLookup.membersOf(type).entrySet().stream()
                .filter(member -> Modifier.isStatic(member.getValue()) && Modifier.isPublic(member.getValue()))
                .map(member -> member.getKey())
                .filter(member -> member.descriptor().endsWith(";)L" + type + ";"));
    }

    private Stream<ForbiddenUseMessage> of(AnnotationNode annotation) {
        String type = typeOf(annotation);
        // Only the test libraries act on annotations.
        if (!type.startsWith("org/") || hierarchy.isStudents(type)) {
            return Stream.empty();
        }
        String name = MemberReference.shortName(type);
        if (!LIST.lists(type)) {
            return Stream.of(ForbiddenUseMessage.about("@" + name, type));
        }
        List<Object> values = Objects.requireNonNullElse(annotation.values, List.of());
        Stream<ForbiddenUseMessage> found = Stream.empty();
        for (int i = 0; i < values.size(); i += 2) {
            var element = new MemberReference(type, (String) values.get(i), "()V");
            found = Stream.concat(
                    found,
                    LIST.allows(element)
                            ? ofValue(name, element.name(), values.get(i + 1))
                            : Stream.of(ForbiddenUseMessage.about("@" + name + "(" + element.name() + ")", type)));
        }
        return found;
    }

    private Stream<ForbiddenUseMessage> ofValue(String annotation, String element, Object value) {
        if (value instanceof List<?> several) {
            return several.stream().flatMap(each -> ofValue(annotation, element, each));
        }
        if (value instanceof AnnotationNode nested) {
            return of(nested);
        }
        if (value instanceof Type type && type.getSort() == Type.OBJECT && !annotation.equals("ValueSource")) {
            String name = type.getInternalName();
            return hierarchy.isStudents(name) || LIST.lists(name)
                    ? Stream.empty()
                    : Stream.of(new ForbiddenUseMessage(
                            "@" + annotation + "(" + MemberReference.shortName(name) + ".class)", OWN_CODE));
        }
        return value instanceof String text && element.equals("value") && NAMING.contains(annotation)
                ? ofName(annotation, text)
                : Stream.empty();
    }

    private Stream<ForbiddenUseMessage> ofName(String annotation, String text) {
        int hash = text.indexOf('#');
        String member = text.substring(hash + 1).replaceFirst("(?s)\\(.*", "").strip();
        boolean foreign = hash >= 0
                && !hierarchy.isStudents(text.substring(0, hash).strip().replace('.', '/'));
        // JUnit also looks among what a class inherits, and any class may come to run this test.
        Optional<MemberReference> inherited = hierarchy.librarySupertypes().stream()
                .flatMap(type -> LibraryClassLookup.membersOf(type).keySet().stream())
                .filter(candidate -> candidate.name().equals(member) && !LIST.allows(candidate))
                .findAny();
        return foreign || inherited.isPresent()
                ? Stream.of(new ForbiddenUseMessage("@" + annotation + "(\"" + text + "\")", OWN_CODE))
                : Stream.empty();
    }

    private static String typeOf(AnnotationNode annotation) {
        return Type.getType(annotation.desc).getInternalName();
    }
}
