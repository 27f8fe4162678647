package playmark.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import playmark.grader.app.cli.Playmark;
import playmark.grader.base.read.TextFileReader;

/** The commands and flags that the pages show are those that the command line has. */
class ShownCommandsTest {
    private static final CommandSpec PLAYMARK = new CommandLine(Playmark.class).getCommandSpec();
    private static final Set<String> COMMON = Set.of("--help", "--version", "--assignment");
    private static final Pattern FLAG = Pattern.compile("(?<![\\w-])--[a-z][a-z-]*");
    private static final Pattern CALL = Pattern.compile("(?:[/\\\\]playmark|playmark\\.jar) +(\\S+)([^&]*)");
    private static final Set<String> BENCHMARK =
            flags(TextFileReader.read(CHECKOUT.resolve("benchmark/src/main/java/playmark/benchmark/Benchmark.java")));

    @ParameterizedTest
    @MethodSource("playmark.grader.manual.Page#all")
    void everyCommandAndFlagShownExists(Page page) {
        Stream<String> lines = page.blocks().flatMap(ShownCommandsTest::lines);

        assertThat(Stream.concat(lines, page.codeSpans())).allSatisfy(ShownCommandsTest::assertExists);
    }

    @Test
    void theCommandLinesPageGivesEveryCommandWithEveryFlag() {
        Page page = Page.read("docs/commands.md");
        Map<String, Set<String>> shown = new TreeMap<>();
        page.blocks()
                .filter(block -> block.is("text", "usage"))
                .flatMap(ShownCommandsTest::lines)
                .flatMap(line -> CALL.matcher(line).results())
                .forEach(call -> shown.computeIfAbsent(call.group(1), name -> new TreeSet<>(COMMON))
                        .addAll(flags(call.group(2))));
        Map<String, Set<String>> offered = PLAYMARK.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .filter(command -> !command.usageMessage().hidden())
                .collect(Collectors.toMap(CommandSpec::name, ShownCommandsTest::flags));

        assertThat(shown).containsExactlyInAnyOrderEntriesOf(offered);
        assertThat(page.codeSpans()).containsAll(COMMON);
    }

    @Test
    void everyStepThatTheJourneyTreatsApartIsStillInTheManual() {
        List<String> shown =
                Page.manual().stream().flatMap(page -> page.commands().stream()).toList();

        assertThat(shown).containsAll(Steps.NOT_RUN.keySet()).containsAll(Steps.SPECIAL.keySet());
    }

    /** An indented line carries on the one before it. */
    private static Stream<String> lines(Page.Block block) {
        return block.text().replaceAll("\n +", " ").lines().map(line -> line.replaceFirst("\\s#.*", ""));
    }

    private static void assertExists(String code) {
        Matcher call = CALL.matcher(code);
        String first = code.split(" ", -1)[0];
        if (call.find()) {
            call.reset().results().forEach(each -> assertExists(each.group(1), each.group(2)));
        } else if (PLAYMARK.subcommands().containsKey(first)) {
            assertExists(first, code);
        } else if (first.equals("benchmark/run")) {
            assertThat(flags(code)).isSubsetOf(BENCHMARK);
        } else if (first.equals("mvn")) {
            Pattern.compile(" -P(\\w+)")
                    .matcher(code)
                    .results()
                    .forEach(profile -> assertThat(TextFileReader.read(CHECKOUT.resolve("pom.xml")))
                            .contains("<id>" + profile.group(1) + "</id>"));
        } else if (first.startsWith("--")) {
            Set<String> known = new TreeSet<>(BENCHMARK);
            PLAYMARK.subcommands().values().forEach(command -> known.addAll(flags(command.getCommandSpec())));
            assertThat(flags(code)).isSubsetOf(known);
        }
    }

    private static void assertExists(String command, String arguments) {
        if (command.startsWith("--")) {
            assertThat(flags(PLAYMARK)).contains(command);
        } else {
            assertThat(PLAYMARK.subcommands()).containsKey(command);
            assertThat(flags(arguments))
                    .isSubsetOf(flags(PLAYMARK.subcommands().get(command).getCommandSpec()));
        }
    }

    private static Set<String> flags(CommandSpec command) {
        return command.options().stream()
                .flatMap(option -> Stream.of(option.names()))
                .filter(name -> name.startsWith("--"))
                .collect(Collectors.toSet());
    }

    private static Set<String> flags(String text) {
        return FLAG.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
