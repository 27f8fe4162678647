package playmark.grader.course.export;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the course knows that an export's names leave open.
 *
 * @param zone that of times which name none
 * @param accounts the roster's usernames and other identifiers, and the groups' names
 */
public record ExportHints(Optional<ZoneId> zone, Collection<String> accounts) {
    public static final ExportHints NONE = new ExportHints(Optional.empty(), List.of());

    /** A local time as a moment, unless there is no zone or the clocks skip or repeat it. */
    @Nullable
    Instant momentOf(LocalDateTime time) {
        return zone.map(own -> own.getRules().getValidOffsets(time))
                .filter(offsets -> offsets.size() == 1)
                .map(offsets -> time.toInstant(offsets.get(0)))
                .orElse(null);
    }

    /**
     * What most of these names have before an account, such as {@code project-3-}. It is settled for the whole class,
     * because {@code project-3-b-a} also ends in the account {@code a}.
     */
    Optional<String> prefixOf(Collection<String> names) {
        Set<String> known = accounts.stream()
                .map(account -> account.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        return commonest(names.stream()
                .distinct()
                .flatMap(name -> IntStream.range(0, name.length())
                        .filter(at -> at == 0 || "-_".indexOf(name.charAt(at - 1)) >= 0)
                        .filter(at -> known.contains(name.substring(at).toLowerCase(Locale.ROOT)))
                        .mapToObj(at -> name.substring(0, at))));
    }

    /** Of prefixes that are as common, the shortest. */
    static Optional<String> commonest(Stream<String> prefixes) {
        return prefixes
                .collect(Collectors.groupingBy(prefix -> prefix, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
