package playmark.grader.frozen;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import playmark.grader.app.cli.Playmark;

/** What a script can rely on in the command line, one fact a line. */
final class Usage {
    static final String REQUIRES = " requires ";

    private Usage() {}

    static List<String> lines() {
        List<String> lines = new ArrayList<>();
        add(new CommandLine(Playmark.class).getCommandSpec(), lines);
        return lines.stream().sorted().toList();
    }

    private static void add(CommandSpec command, List<String> lines) {
        String name = command.qualifiedName();
        lines.add(name);
        for (OptionSpec option : command.options()) {
            for (String flag : option.names()) {
                add(name, flag + (option.arity().max() == 0 ? "" : " VALUE"), option, lines);
            }
        }
        command.positionalParameters().forEach(each -> add(name, "argument " + each.index(), each, lines));
        command.subcommands().values().forEach(sub -> add(sub.getCommandSpec(), lines));
    }

    private static void add(String command, String label, ArgSpec arg, List<String> lines) {
        String takes = command + " takes " + label;
        lines.add(takes);
        if (arg.isMultiValue()) {
            lines.add(takes + " many times");
        }
        if (arg.required()) {
            lines.add(command + REQUIRES + label);
        }
        if (arg.completionCandidates() != null) {
            arg.completionCandidates().forEach(value -> lines.add(takes + " = " + value));
        }
    }
}
