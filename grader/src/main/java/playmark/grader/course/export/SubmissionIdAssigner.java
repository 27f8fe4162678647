package playmark.grader.course.export;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import playmark.grader.base.write.WindowsFileNames;

/** Gives each submission an id that can name a folder on any system, and that no other has. */
final class SubmissionIdAssigner {
    private static final int MOST_BYTES = 200;

    private SubmissionIdAssigner() {}

    /** The bundles in order of their new ids. Of those that clash, the first keeps its id and the rest are numbered. */
    static Map<String, SubmissionFiles> assign(List<SubmissionFiles> bundles, Consumer<String> warn) {
        Set<String> taken = new HashSet<>();
        bundles.forEach(bundle -> taken.add(folded(safe(bundle.handin().id()))));
        Map<String, SubmissionFiles> owners = new HashMap<>();
        Map<String, SubmissionFiles> byId = new TreeMap<>();
        for (SubmissionFiles bundle : bundles) {
            String id = safe(bundle.handin().id());
            SubmissionFiles owner = owners.putIfAbsent(folded(id), bundle);
            if (owner != null) {
                int number = 2;
                while (!taken.add(folded(id + "~" + number))) {
                    number++;
                }
                warn.accept(owner.origin() + " and " + bundle.origin() + " both have the id " + id
                        + ". Both are kept, the second as " + id + "~" + number + ".");
                id += "~" + number;
            }
            byId.put(
                    id, bundle.as(bundle.handin().withOwners(id, bundle.handin().students())));
        }
        return byId;
    }

    private static String folded(String id) {
        return id.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    private static String safe(String wanted) {
        String id = Normalizer.normalize(wanted, Normalizer.Form.NFC).strip();
        while (id.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES) {
            id = id.substring(0, Math.min(MOST_BYTES, id.offsetByCodePoints(id.length(), -1)));
        }
        id = id.replaceAll("[\\p{Cc}\\p{Cs}/\\\\:*?\"<>|]|^\\.|[. ]$", "_");
        return id.isEmpty() || WindowsFileNames.isReserved(id) ? "_" + id : id;
    }
}
