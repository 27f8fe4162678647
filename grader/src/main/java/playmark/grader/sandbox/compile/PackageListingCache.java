package playmark.grader.sandbox.compile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Lists each package of the JDK and the class path once. Listing them again was nearly half of a warm compilation. */
final class PackageListingCache extends ForwardingJavaFileManager<JavaFileManager> {
    private record Listing(String location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

    private final Map<Listing, List<JavaFileObject>> listings = new HashMap<>();

    PackageListingCache(JavaFileManager files) {
        super(files);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        var listing = new Listing(location.getName(), packageName, Set.copyOf(kinds), recurse);
        List<JavaFileObject> found = listings.get(listing);
        if (found == null) {
            found = new ArrayList<>();
            super.list(location, packageName, kinds, recurse).forEach(found::add);
            // Students name packages freely, so empty listings have no bound.
            if (!found.isEmpty()) {
                listings.put(listing, found);
            }
        }
        return found;
    }
}
