#include "app/cli/commands/command_line.hpp"

#include <QCommandLineParser>
#include <fmt/ranges.h>

namespace lutin::cli {
namespace {

std::vector<Command> allCommands() {
    return {newCommand(),   importCommand(), exportCommand(), convertCommand(),
            checkCommand(), playCommand(),   buildCommand(),  bytesCommand()};
}

std::string spelling(const Option& option) {
    return fmt::format("{}{}{}", option.name == "output" ? "-o" : "--" + option.name, option.value.empty() ? "" : " ",
                       option.value);
}

std::string overview(const std::vector<Command>& commands) {
    std::string text = "Usage: lutin-cli COMMAND ...\n\n";
    for (const Command& command : commands)
        text += fmt::format("  {:<9}{}\n", command.name, command.summary);
    return text + "\nlutin-cli COMMAND --help lists a command's options, and lutin-cli --version gives the version.\n"
                  "Exit status: 0 done, 1 bad input or errors found, 2 wrong usage.\n";
}

std::string helpText(const Command& command) {
    std::string usage = fmt::format("Usage: lutin-cli {} {}", command.name, fmt::join(command.operands, " "));
    std::string options;
    for (const Option& option : command.options) {
        if (option.required)
            usage += ' ' + spelling(option);
        options += fmt::format("  {:<20}{}{}{}\n", spelling(option), option.help, option.choices.empty() ? "" : ": ",
                               fmt::join(option.choices, ", "));
    }
    if (!std::ranges::all_of(command.options, &Option::required))
        usage += " [OPTION]...";
    return fmt::format("{}\n\n{}\n{}{}", usage, command.summary, options.empty() ? "" : "\n", options);
}

std::vector<std::string> fromQt(const QStringList& list) {
    std::vector<std::string> strings(list.size());
    std::ranges::transform(list, strings.begin(), [](const QString& text) { return text.toStdString(); });
    return strings;
}

/// What is wrong with the arguments, or nothing.
std::string usageFault(const Command& command, const Invocation& call) {
    if (call.operands.size() < command.operands.size())
        return command.operands[call.operands.size()] + " is missing";
    if (call.operands.size() > command.operands.size() && !command.operands.back().ends_with("..."))
        return call.operands[command.operands.size()] + " is one argument too many";
    for (const Option& option : command.options) {
        if (option.required && !call.has(option.name))
            return spelling(option) + " is missing";
        for (const std::string& value : call.values(option.name))
            if (!option.choices.empty() && std::ranges::find(option.choices, value) == option.choices.end())
                return fmt::format("--{} must be one of {}, not {}", option.name, fmt::join(option.choices, ", "),
                                   value);
    }
    return {};
}

Status runCommand(const Command& command, const std::vector<std::string>& arguments, Invocation call) {
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option& option : command.options) {
        QStringList names{QString::fromStdString(option.name)};
        if (option.name == "output")
            names << "o";
        parser.addOption({names, {}, QString::fromStdString(option.value)});
    }
    QStringList words;
    for (const std::string& argument : arguments)
        words << QString::fromStdString(argument);
    if (!parser.parse(words))
        return call.wrongUsage(parser.errorText().toStdString());
    if (parser.isSet("help")) {
        call.out << helpText(command);
        return Status::Done;
    }
    call.operands = fromQt(parser.positionalArguments());
    for (const Option& option : command.options)
        if (const QString name = QString::fromStdString(option.name); parser.isSet(name))
            call.options[option.name] =
                option.value.empty() ? std::vector<std::string>(1) : fromQt(parser.values(name));
    const std::string fault = usageFault(command, call);
    return fault.empty() ? command.run(call) : call.wrongUsage(fault);
}

} // namespace

Status runCommandLine(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err) {
    const auto commands = allCommands();
    const std::string name = arguments.empty() ? "" : arguments.front();
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end())
        return runCommand(*command, arguments, {name, {}, {}, out, err});
    if (name == "--version" || name == "--help" || name == "-h" || name == "help") {
        out << (name == "--version" ? "lutin-cli " LUTIN_VERSION "\n" : overview(commands));
        return Status::Done;
    }
    if (!name.empty())
        err << "lutin-cli: there is no command " << name << '\n';
    err << overview(commands);
    return Status::WrongUsage;
}

} // namespace lutin::cli
