#include "model/project/checker.hpp"

#include "model/project/checks/findings.hpp"
#include "model/project/font.hpp"

namespace lutin {
namespace {

void checkTitle(const std::string& title, Findings& findings) {
    int lines = 0;
    for (std::size_t start = 0; start < title.size();) {
        const std::size_t end = std::min(title.find('\n', start), title.size());
        const std::string_view line = std::string_view(title).substr(start, end - start);
        ++lines;
        if (!std::ranges::all_of(line, font::reserves))
            findings.warn({Part::Title},
                          "line {} of the title has a character that the font lacks; it has capitals, digits and "
                          "common punctuation",
                          lines);
        else if (sizeOf(line) > font::titleColumns)
            findings.warn({Part::Title}, "line {} of the title has {} characters, and {} fit", lines, line.size(),
                          font::titleColumns);
        start = end + 1;
    }
    if (lines > font::titleLines)
        findings.warn({Part::Title}, "the title has {} lines, and {} fit", lines, font::titleLines);
}

std::vector<Problem> checkRange(const Project& project, LevelRange levels) {
    const bool hasLevels = !holdsOnlyArt(project);
    std::vector<Problem> problems;
    Findings whole(noLevel);
    if (project.machine == Machine::Cpc)
        checkCpcProject(project.cpc, hasLevels, whole);
    else
        checkMsxProject(project.msx, hasLevels, whole);
    checkTitle(project.title, whole);
    whole.appendTo(problems);
    if (!hasLevels)
        return problems;

    if (project.machine == Machine::Cpc) {
        checkArenaLevels(project.cpc, levels, problems);
        return problems;
    }
    for (int level = levels.first; level < levels.end; ++level) {
        Findings findings(level);
        checkMazeLevel(project.msx, project.msx.levels[level], findings);
        findings.appendTo(problems);
    }
    return problems;
}

} // namespace

std::vector<Problem> check(const Project& project) {
    return checkRange(project, {0, levelCount(project)});
}

std::vector<Problem> checkLevel(const Project& project, int level) {
    return checkRange(project, {level, level + 1});
}

std::string describe(const Project& project, const Problem& problem) {
    if (problem.level == noLevel)
        return problem.message;
    const std::string& name = levelName(project, problem.level);
    return fmt::format("{}: {}", name.empty() ? fmt::format("level {}", problem.level + 1) : name, problem.message);
}

} // namespace lutin
