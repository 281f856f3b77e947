#pragma once

// A command is one file that defines a Command, a line at the end of this header, and an entry in command_line.cpp.

#include "model/base/result.hpp"

#include <map>
#include <optional>
#include <ostream>
#include <vector>

namespace lutin::cli {

enum class Status { Done, Failed, WrongUsage };

struct Option {
    std::string name;  ///< without its dashes; "output" is also -o
    std::string value; ///< what the help calls its value; empty for a switch
    std::string help;
    std::vector<std::string> choices = {}; ///< the values that are allowed, if they are few
    bool required = false;
};

/// One run of a command, whose arguments have been checked against its description.
struct Invocation {
    std::string command;
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>> options; ///< those that were given
    std::ostream& out;
    std::ostream& err;

    bool has(const std::string& option) const { return options.contains(option); }
    /// The last one given.
    std::optional<std::string> value(const std::string& option) const;
    std::vector<std::string> values(const std::string& option) const;

    /// Reports an error. One that names no file is put down to the first operand.
    Status fail(Error error) const;
    Status finish(const Result<>& result) const { return result ? Status::Done : fail(result.error()); }
    Status wrongUsage(const std::string& cause) const;
};

/// Nothing unless all of `text` is a decimal number within the range.
std::optional<int> parseNumber(std::string_view text, int minimum, int maximum);

struct Command {
    std::string name;
    std::vector<std::string> operands; ///< the last may end with "..." to take one or more
    std::string summary;
    std::vector<Option> options;
    Status (*run)(const Invocation&);
};

Command newCommand();
Command importCommand();
Command exportCommand();
Command convertCommand();
Command checkCommand();
Command playCommand();
Command buildCommand();
Command bytesCommand();

} // namespace lutin::cli
