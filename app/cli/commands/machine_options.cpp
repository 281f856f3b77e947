#include "app/cli/commands/machine_options.hpp"

namespace lutin::cli {

std::vector<Option> machineOptions() {
    return {
        {"machine", "NAME", "The machine", {"cpc", "msx"}},
        {"mode", "N", "The CPC's screen mode, 0 by default", {"0", "1", "2"}},
        {"rules", "NAME", "The MSX engine's rule set", {"standard", "sample011"}},
    };
}

Result<Project> emptyProjectOf(const Invocation& call) {
    if (call.has("mode") && call.value("machine") != "cpc")
        return failure("--mode goes with --machine cpc");
    if (call.has("rules") && call.value("machine") != "msx")
        return failure("--rules goes with --machine msx");
    if (call.value("machine") == "cpc")
        return newCpcProject(std::stoi(call.value("mode").value_or("0")));
    return newMsxProject(call.value("rules") == "sample011" ? MazeRuleSet::Sample011 : MazeRuleSet::Standard);
}

} // namespace lutin::cli
