#include "app/cli/commands/command.hpp"
#include "exporters/project_file/project_file.hpp"
#include "model/project/checker.hpp"

namespace lutin::cli {
namespace {

Status runCheck(const Invocation& call) {
    const std::string& path = call.operands[0];
    const auto project = loadProject(path);
    if (!project)
        return call.fail(project.error());
    Status status = Status::Done;
    for (const Problem& problem : check(*project)) {
        const bool isError = problem.severity == Severity::Error;
        call.err << fmt::format("{}: {}: {}\n", path, isError ? "error" : "warning", describe(*project, problem));
        status = isError ? Status::Failed : status;
    }
    return status;
}

} // namespace

Command checkCommand() {
    return {"check", {"PROJECT"}, "List a project's errors and warnings", {}, runCheck};
}

} // namespace lutin::cli
