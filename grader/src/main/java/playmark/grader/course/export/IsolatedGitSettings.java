package playmark.grader.course.export;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;

/**
 * Gives JGit empty settings. Left to itself it runs {@code git} to find the machine's, writes files into each repository
 * to time the disk's clock, and saves the answer in the user's home folder.
 */
final class IsolatedGitSettings extends SystemReader.Delegate {
    private IsolatedGitSettings(SystemReader usual) {
        super(usual);
    }

    static synchronized void install() {
        if (!(SystemReader.getInstance() instanceof IsolatedGitSettings)) {
            SystemReader.setInstance(new IsolatedGitSettings(SystemReader.getInstance()));
        }
    }

    @Override
    public FileBasedConfig openUserConfig(Config parent, FS files) {
        return new Empty(parent, files);
    }

    @Override
    public FileBasedConfig openSystemConfig(Config parent, FS files) {
        return new Empty(parent, files);
    }

    @Override
    public FileBasedConfig openJGitConfig(Config parent, FS files) {
        return new Empty(parent, files);
    }

    private static final class Empty extends FileBasedConfig {
        Empty(Config parent, FS files) {
            super(parent, null, files);
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }

        /** Says that the disk's clock is already timed, and as coarse as any. */
        @Override
        public long getTimeUnit(String section, String subsection, String name, long usual, TimeUnit unit) {
            return section.equals("filesystem") ? unit.convert(Duration.ofSeconds(2)) : usual;
        }
    }
}
