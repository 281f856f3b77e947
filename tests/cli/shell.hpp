#pragma once

#include "app/cli/commands/command_line.hpp"
#include "tests/support/scratch.hpp"

#include <sstream>

namespace lutin::test {

struct Shell : Scratch {
    /// A word that starts with @ is a file in the scratch folder.
    cli::Status run(const std::string& commandLine) {
        std::vector<std::string> arguments;
        std::istringstream words(commandLine);
        for (std::string word; words >> word;)
            arguments.push_back(word[0] == '@' ? path(word.substr(1)) : word);
        std::ostringstream out;
        std::ostringstream err;
        const cli::Status status = cli::runCommandLine(arguments, out, err);
        printed = out.str();
        messages = err.str();
        return status;
    }

    std::string printed;
    std::string messages;
};

} // namespace lutin::test
