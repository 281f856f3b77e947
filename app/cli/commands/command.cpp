#include "app/cli/commands/command.hpp"

#include <charconv>

namespace lutin::cli {

std::optional<std::string> Invocation::value(const std::string& option) const {
    return has(option) ? std::optional(options.at(option).back()) : std::nullopt;
}

std::vector<std::string> Invocation::values(const std::string& option) const {
    return has(option) ? options.at(option) : std::vector<std::string>();
}

Status Invocation::fail(Error error) const {
    if (error.file.empty())
        error.file = operands.front();
    err << error.text() << '\n';
    return Status::Failed;
}

Status Invocation::wrongUsage(const std::string& cause) const {
    err << fmt::format("lutin-cli {0}: {1}\nSee lutin-cli {0} --help\n", command, cause);
    return Status::WrongUsage;
}

std::optional<int> parseNumber(std::string_view text, int minimum, int maximum) {
    int number = 0;
    const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool sound = fault == std::errc() && stop == text.data() + text.size();
    return sound && number >= minimum && number <= maximum ? std::optional(number) : std::nullopt;
}

} // namespace lutin::cli
