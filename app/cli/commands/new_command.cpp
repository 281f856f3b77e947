#include "app/cli/commands/command.hpp"
#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QFileInfo>

namespace lutin::cli {
namespace {

Result<Project> chosenProject(const Invocation& call) {
    if (const auto example = call.value("example"))
        return exampleProject(*example);
    if (call.value("machine") == "cpc")
        return newCpcProject(std::stoi(call.value("mode").value_or("0")));
    return newMsxProject(call.value("rules") == "sample011" ? MazeRuleSet::Sample011 : MazeRuleSet::Standard);
}

Status runNew(const Invocation& call) {
    if (call.has("machine") == call.has("example"))
        return call.wrongUsage("give either --machine or --example");
    if (call.has("mode") && call.value("machine") != "cpc")
        return call.wrongUsage("--mode goes with --machine cpc");
    if (call.has("rules") && call.value("machine") != "msx")
        return call.wrongUsage("--rules goes with --machine msx");
    const std::string& path = call.operands[0];
    // An empty file, such as mktemp leaves, holds no work.
    if (QFileInfo(QString::fromStdString(path)).size() > 0)
        return call.fail({.cause = "already exists; remove it first, or choose another name"});
    return call.finish(
        chosenProject(call).and_then([&](const Project& project) { return saveProject(path, project); }));
}

} // namespace

Command newCommand() {
    return {"new",
            {"PROJECT"},
            "Create an empty project, or a copy of an example",
            {
                {"machine", "NAME", "The machine of an empty project", {"cpc", "msx"}},
                {"mode", "N", "The CPC's screen mode, 0 by default", {"0", "1", "2"}},
                {"rules", "NAME", "The MSX engine's rule set", {"standard", "sample011"}},
                {"example", "NAME", "The example to copy", exampleNames()},
            },
            runNew};
}

} // namespace lutin::cli
