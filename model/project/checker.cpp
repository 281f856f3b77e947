#include "model/project/checker.hpp"

#include "model/project/checks/findings.hpp"
#include "model/project/font.hpp"
#include "model/project/maps.hpp"
#include "model/project/pictures.hpp"

namespace lutin {
namespace {

void checkTitle(const std::string& title, Findings& findings) {
    int lines = 0;
    for (std::size_t start = 0; start < title.size();) {
        const std::size_t end = std::min(title.find('\n', start), title.size());
        const std::string_view line = std::string_view(title).substr(start, end - start);
        ++lines;
        if (!std::ranges::all_of(line, font::reserves))
            findings.at({Part::Title})
                .warn("line {} of the title has a character that the font lacks; it has capitals, digits and "
                      "common punctuation",
                      lines);
        else if (sizeOf(line) > font::titleColumns)
            findings.at({Part::Title})
                .warn("line {} of the title has {} characters, and {} fit", lines, line.size(), font::titleColumns);
        start = end + 1;
    }
    if (lines > font::titleLines)
        findings.at({Part::Title}).warn("the title has {} lines, and {} fit", lines, font::titleLines);
}

std::vector<Problem> joined(std::vector<Problem> problems, std::vector<Problem> more) {
    std::ranges::move(more, std::back_inserter(problems));
    return problems;
}

} // namespace

std::vector<Problem> checkShared(const Project& project) {
    const bool hasLevels = !holdsOnlyArt(project);
    Findings findings(noLevel);
    if (project.machine == Machine::Cpc)
        checkCpcProject(project.cpc, hasLevels, findings);
    else
        checkMsxProject(project.msx, hasLevels, findings);
    checkTitle(project.title, findings);
    std::vector<Problem> problems;
    findings.appendTo(problems);
    return problems;
}

std::vector<Problem> checkLevels(const Project& project, int first, int end) {
    const bool usesOurEngine = !holdsOnlyArt(project);
    const auto pictures = usesOurEngine ? packedPictures(project.cpc) : std::vector<Grid>();
    std::vector<Problem> problems;
    for (int level = first; level < end; ++level) {
        if (!usesOurEngine && !isOwnMap(project, level))
            continue;
        const auto kind = mapKind(project, level);
        Findings findings(level);
        if (kind)
            checkMap(project, level, findings);
        else
            checkArenaLevel(project.cpc, pictures, project.cpc.levels[level], findings);
        if (kind == MapKind::Maze)
            checkMazeLevel(project.msx, project.msx.levels[level], findings);
        findings.appendTo(problems);
    }
    return problems;
}

std::vector<Problem> check(const Project& project) {
    return joined(checkShared(project), checkLevels(project, 0, levelCount(project)));
}

std::vector<Problem> checkLevel(const Project& project, int level) {
    if (isOwnMap(project, level))
        return {{.severity = Severity::Error,
                 .level = level,
                 .message = phrase("this map is for your own engine, so Lutin's cannot play it")}};
    auto problems = joined(checkShared(project), checkLevels(project, level, level + 1));
    std::erase_if(problems, [](const Problem& problem) { return problem.part == Part::Objects; });
    return problems;
}

std::string describe(const Project& project, const Problem& problem) {
    if (problem.level == noLevel)
        return problem.message;
    const std::string& name = levelName(project, problem.level);
    return fmt::format("{}: {}", name.empty() ? phrase("level {}", problem.level + 1) : name, problem.message);
}

} // namespace lutin
