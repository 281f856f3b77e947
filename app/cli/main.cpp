#include "app/cli/commands/command_line.hpp"

#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past the limit on a file's size then fails with a message, like one to a full disc.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    return static_cast<int>(lutin::cli::runCommandLine({argv + 1, argv + argc}, std::cout, std::cerr));
}
