package playmark.grader.authoring.publish;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.read.InputException;
import playmark.text.Decoding;

/** Writes a small game of an instructor's own: the template, under their name for it. */
public final class NewGameFiles {
    private static final String TEMPLATE = "game-template";

    private NewGameFiles() {}

    public static ScenarioSuite write(String name, Path folder) {
        if (!name.matches("[A-Za-z][A-Za-z0-9]{0,30}([ _-][A-Za-z0-9]{1,30}){0,5}")) {
            throw new InputException(
                    "--game takes a name of plain letters and digits, such as 'Coin Dash', but got '" + name + "'");
        }
        List<String> words = List.of(name.split("[ _-]", -1));
        String packageName = String.join("", words).toLowerCase(Locale.ROOT);
        if (SourceVersion.isKeyword(packageName)
                || packageName.equals("java")
                || packageName.equals("playmark")
                || !GameLibrary.isFree("playmark." + packageName)) {
            throw new InputException("The name '" + name
                    + "' is taken, by Java or by Playmark. To copy a built-in game, give it as --assignment.");
        }
        String[] old = {"my-game", "mygame", "My Game"};
        String[] own = {
            String.join("-", words).toLowerCase(Locale.ROOT),
            packageName,
            words.stream().map(StringUtils::capitalize).collect(Collectors.joining(" "))
        };
        Assignment template =
                AssignmentReader.read(InstallationPaths.home().resolve(TEMPLATE).resolve(Assignment.FILE_NAME));
        Map<String, byte[]> files = new TreeMap<>();
        EditableAssignmentCopy.files(template, folder)
                .forEach((path, bytes) -> files.put(
                        StringUtils.replaceEach(path, old, own),
                        StringUtils.replaceEach(Decoding.text(bytes), old, own).getBytes(StandardCharsets.UTF_8)));
        return EditableAssignmentCopy.write(files, folder);
    }
}
