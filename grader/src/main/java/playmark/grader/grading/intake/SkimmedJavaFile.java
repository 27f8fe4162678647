package playmark.grader.grading.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A source file, known by what it declares, since uploads change file names and students move files about. It may not
 * compile, so it is skimmed rather than parsed.
 *
 * @param path where it was in the submission
 * @param outline its text with comments, literals and everything between braces blanked out
 * @param types its top-level types, the one that names the file first
 */
record SkimmedJavaFile(String path, long upload, String text, String outline, String packageName, List<String> types) {
    private static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s++([\\p{javaJavaIdentifierPart}.\\s]++);");
    private static final Pattern TYPE =
            Pattern.compile("(?<![.\\w])(?:class|interface|enum|record)\\s++(" + NAME + ")");
    private static final Pattern TEST_IMPORT = Pattern.compile("\\bimport\\s++(static\\s++)?org\\.(junit|mockito)\\b");
    private static final Pattern TEST_MARK = Pattern.compile("@(?:Parameterized|Repeated)?Test(?:Factory)?\\b");

    static SkimmedJavaFile of(String path, long upload, String text) {
        String outline = blanked(text, 0);
        Matcher declared = PACKAGE.matcher(outline);
        String packageName = declared.find() ? declared.group(1).replaceAll("\\s", "") : "";
        String stem = stem(path);
        List<String> types = new ArrayList<>();
        int previous = 0;
        for (Matcher type = TYPE.matcher(outline); type.find(); previous = type.end()) {
            boolean isPublic = outline.substring(previous, type.start()).contains("public");
            boolean namesFile = isPublic || type.group(1).equals(stem);
            types.add(namesFile ? 0 : types.size(), type.group(1));
        }
        return new SkimmedJavaFile(path, upload, text, outline, packageName, List.copyOf(types));
    }

    private static String stem(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)\\.java(\\.txt)?$", "");
    }

    /** The text with spaces for its comments, its literals and whatever lies inside more braces than given. */
    static String blanked(String text, int deepest) {
        char[] outline = new char[text.length()];
        int depth = 0;
        int at = 0;
        while (at < outline.length) {
            char c = text.charAt(at);
            int end = endOfCommentOrLiteral(text, at);
            depth += end == at && c == '{' ? 1 : 0;
            outline[at] = end == at && depth <= deepest ? c : ' ';
            depth -= end == at && c == '}' && depth > 0 ? 1 : 0;
            while (++at < end) {
                outline[at] = ' ';
            }
        }
        return new String(outline);
    }

    /** Where the comment or literal that starts here ends, or here if none does. */
    private static int endOfCommentOrLiteral(String text, int start) {
        char first = text.charAt(start);
        if (first == '/' && (text.startsWith("//", start) || text.startsWith("/*", start))) {
            String closer = text.startsWith("//", start) ? "\n" : "*/";
            int end = text.indexOf(closer, start + 2);
            return end < 0 ? text.length() : end + closer.length();
        }
        if (first != '"' && first != '\'') {
            return start;
        }
        String closer = text.startsWith("\"\"\"", start) ? "\"\"\"" : String.valueOf(first);
        int at = start + closer.length();
        while (at < text.length() && !text.startsWith(closer, at) && (closer.length() > 1 || text.charAt(at) != '\n')) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), at + closer.length());
    }

    String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** The name of its main type, or of the file if it declares none. */
    String simpleName() {
        return types.isEmpty() ? stem(path).replaceAll("[^\\w-]", "_") : types.get(0);
    }

    boolean isNamedAfterItsType() {
        // Canvas, the one source of upload numbers, adds a suffix to a name that it has seen before.
        String stem = upload > 0 ? stem(path).replaceFirst("(?:-\\p{XDigit}++)++$", "") : stem(path);
        return stem.equals(simpleName());
    }

    String qualified(String type) {
        return packageName.isEmpty() ? type : packageName + "." + type;
    }

    /** Where it belongs below a source root. */
    String properPath() {
        String folders = packageName.replaceAll("\\.+", "/").replaceAll("^/|/$", "");
        return (folders.isEmpty() ? "" : folders + "/") + simpleName() + ".java";
    }

    /** An import alone makes no test, since an IDE may have left it in the game. A helper is found when it is compiled. */
    boolean looksLikeATest() {
        return TEST_IMPORT.matcher(outline).find()
                && (simpleName().contains("Test")
                        || TEST_MARK.matcher(blanked(text, Integer.MAX_VALUE)).find());
    }

    /** The same file in another package, with every line where it was. */
    SkimmedJavaFile inPackage(String other) {
        String declaration = other.isEmpty() ? "" : "package " + other + ";";
        Matcher declared = PACKAGE.matcher(outline);
        String moved = declared.find()
                ? text.substring(0, declared.start()) + declaration + text.substring(declared.end())
                : declaration + " " + text;
        return of(path, upload, moved);
    }
}
