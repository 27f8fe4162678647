package playmark.grader.grading.intake;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Cuts sources into their fields, methods and class headings, each without its names, comments, texts and layout. */
public final class MemberShapes {
    private static final Pattern TOKEN = Pattern.compile("\\p{javaJavaIdentifierPart}++|\\S");

    /** They can be added or dropped with no thought. */
    private static final Set<String> DECORATION = Set.of("public", "protected", "private", "final");

    private MemberShapes() {}

    /** Each shape is its tokens, with a space after each. They are sorted, so the order of files and members is lost. */
    public static List<String> of(Collection<String> sources) {
        List<String> shapes = new ArrayList<>();
        for (String source : sources) {
            var shape = new StringBuilder();
            int depth = 0;
            for (Matcher next = TOKEN.matcher(SkimmedJavaFile.blanked(source, Integer.MAX_VALUE)); next.find(); ) {
                String token = next.group();
                depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
                if (!DECORATION.contains(token)) {
                    shape.append(SourceVersion.isName(token) ? "x" : token).append(' ');
                }
                if (depth <= 1 && "{};".contains(token)) {
                    shapes.add(shape.toString());
                    shape.setLength(0);
                }
            }
        }
        return shapes.stream()
                .filter(shape -> !shape.startsWith("import ") && !shape.startsWith("package "))
                .sorted()
                .toList();
    }
}
