package playmark.grader.sandbox.rewrite;

import java.util.List;
import playmark.grader.base.bytecode.MemberReference;

/**
 * One line of an allow-list, whose format allowed-jdk.txt describes.
 *
 * @param only whether the members are the allowed ones, and not the exceptions
 */
record AllowListEntry(List<String> types, boolean only, List<String> members) {
    static AllowListEntry of(List<String> words) {
        int keyword = Math.max(words.indexOf("only"), words.indexOf("except"));
        return keyword < 0
                ? new AllowListEntry(words, false, List.of())
                : new AllowListEntry(
                        words.subList(0, keyword), words.contains("only"), words.subList(keyword + 1, words.size()));
    }

    boolean namesType(String nameInPackage) {
        return types.stream().anyMatch(pattern -> matches(pattern, nameInPackage));
    }

    boolean allows(MemberReference member) {
        return names(member) == only;
    }

    boolean allowsSomeConstructor() {
        return !only || members.stream().anyMatch(pattern -> pattern.equals("new") || pattern.startsWith("new("));
    }

    private boolean names(MemberReference member) {
        for (String pattern : members) {
            int open = pattern.indexOf('(');
            if (open < 0
                    ? matches(pattern, member.listedName())
                    : matches(pattern.substring(0, open), member.listedName())
                            && matches(pattern.substring(open + 1, pattern.length() - 1), member.parameters())) {
                return true;
            }
        }
        return false;
    }

    private static boolean matches(String pattern, String text) {
        int star = pattern.indexOf('*');
        return star < 0
                ? pattern.equals(text)
                : text.regionMatches(0, pattern, 0, star) && text.endsWith(pattern.substring(star + 1));
    }
}
