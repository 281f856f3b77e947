#include "app/cli/commands/command_line.hpp"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(lutin::cli::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr));
}
