#include "app/cli/commands/machine_options.hpp"
#include "exporters/examples.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QFileInfo>

namespace lutin::cli {
namespace {

Status runNew(const Invocation& call) {
    if (call.has("machine") == call.has("example"))
        return call.wrongUsage("give either --machine or --example");
    const auto empty = emptyProjectOf(call);
    if (!empty)
        return call.wrongUsage(empty.error().cause);
    const std::string& path = call.operands[0];
    // An empty file, such as mktemp leaves, holds no work.
    if (QFileInfo(QString::fromStdString(path)).size() > 0)
        return call.fail({.cause = "already exists; remove it first, or choose another name"});
    const auto chosen = call.has("example") ? exampleProject(*call.value("example")) : empty;
    return call.finish(chosen.and_then([&](const Project& project) { return saveProject(path, project); }));
}

} // namespace

Command newCommand() {
    auto options = machineOptions();
    options.push_back({"example", "NAME", "The example to copy", exampleNames()});
    return {"new", {"PROJECT"}, "Create an empty project, or a copy of an example", std::move(options), runNew};
}

} // namespace lutin::cli
