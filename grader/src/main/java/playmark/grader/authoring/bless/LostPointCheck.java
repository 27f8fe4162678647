package playmark.grader.authoring.bless;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import playmark.grader.base.read.YamlData;
import playmark.grader.base.read.YamlNode;

/** Tells a value that has merely changed from one that would make a scenario show something else than it was written to. */
final class LostPointCheck {
    private static final Set<String> OUTCOMES = Set.of("status", "ended", "lives", "level", "music");
    private static final Set<String> NOTHING = Set.of("0", "[]", "{}");

    private LostPointCheck() {}

    /**
     * Why a written value may not simply be replaced, if it may not.
     *
     * @param subject the condition's key, such as {@code lives} for its {@code change}
     * @param atTheMark the reference's value before the steps that are being checked
     */
    static Optional<String> of(String subject, YamlNode written, String now, Optional<String> atTheMark) {
        String old = compact(YamlData.oneLine(written));
        String fresh = compact(now);
        Optional<String> unchanged = atTheMark.map(LostPointCheck::compact);
        if (old.equals(fresh)) {
            return Optional.empty();
        }
        if (OUTCOMES.contains(subject) || old.startsWith("-") != fresh.startsWith("-")) {
            return Optional.of("the outcome flips");
        }
        if (NOTHING.contains(fresh) || unchanged.equals(Optional.of(fresh))) {
            return Optional.of("what it expects never happens");
        }
        if (NOTHING.contains(old) || unchanged.equals(Optional.of(old))) {
            return Optional.of("what it rules out now happens");
        }
        return subject.equals("sounds") ? Optional.of("other sounds play") : Optional.empty();
    }

    private static String compact(String yaml) {
        return yaml.replaceAll("[\\s'\"]", "").toLowerCase(Locale.ROOT);
    }
}
