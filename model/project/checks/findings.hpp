#pragma once

#include "model/base/phrase.hpp"
#include "model/project/checker.hpp"

#include <algorithm>
#include <map>

namespace lutin {

/// Where a problem is, and what would cure it.
struct Place {
    Part part = Part::Engine;
    std::optional<int> index;
    std::optional<Point> cell;
    Fix fix = Fix::None;

    Place fixedBy(Fix cure) const { return {part, index, cell, cure}; }
};

/// Collects the problems of one level, or of the project as a whole, and keeps floods of alike ones short.
class Findings {
public:
    explicit Findings(int level) : level_(level) {}

    struct Site {
        Findings& findings;
        Place place;

        template <class... Arguments>
        void error(fmt::format_string<Arguments...> message, Arguments&&... arguments) const {
            findings.add(Severity::Error, place, message, fmt::make_format_args(arguments...));
        }

        template <class... Arguments>
        void warn(fmt::format_string<Arguments...> message, Arguments&&... arguments) const {
            findings.add(Severity::Warning, place, message, fmt::make_format_args(arguments...));
        }
    };

    Site at(const Place& place) { return {*this, place}; }

    void appendTo(std::vector<Problem>& problems) const;

private:
    struct Flood {
        int count = 0;
        int lastListed = 0;
    };

    /// Problems are alike when they have one part and one message pattern.
    void add(Severity severity, const Place& place, fmt::string_view pattern, fmt::format_args arguments);

    int level_;
    std::vector<Problem> problems_;
    std::map<std::pair<Part, const char*>, Flood> floods_;
};

/// The most that the arena plays well with.
namespace advised {
constexpr int speed = 5;
constexpr int stepX = 3;
constexpr int stepY = 12;
} // namespace advised

bool blocksEnemies(const MsxContent& content, const MazeLevel& level, Point cell);

void checkCpcProject(const CpcContent& content, bool hasLevels, Findings& findings);
/// `pictures` is the packed sprite table.
void checkArenaLevel(const CpcContent& content, const std::vector<Grid>& pictures, const ArenaLevel& level,
                     Findings& findings);
void checkMap(const Project& project, int level, Findings& findings);
void checkMsxProject(const MsxContent& content, bool hasLevels, Findings& findings);
void checkMazeLevel(const MsxContent& content, const MazeLevel& level, Findings& findings);

} // namespace lutin
