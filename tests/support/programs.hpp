#pragma once

#include "tests/support/scratch.hpp"

namespace lutin::test {

/// Runs an outside program in a scratch folder, which is also its home, with no display and no sound device.
/// Returns what it printed. The test fails if the program is missing, fails or takes over two minutes.
std::string runProgram(const Scratch& scratch, const std::string& program, const std::vector<std::string>& arguments);

bool isInstalled(const std::string& program);

} // namespace lutin::test
