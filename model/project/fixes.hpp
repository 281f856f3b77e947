#pragma once

#include "model/base/result.hpp"
#include "model/project/checker.hpp"

namespace lutin {

/// What a fix does, as a short command. Empty for Fix::None.
std::string fixName(Fix fix);

/// Fails if the project no longer has the problem, or if there is no room for the cure.
Result<> applyFix(Project& project, const Problem& problem);

std::optional<Point> nearestFloor(const MsxContent& content, const Grid& map, Point cell);

} // namespace lutin
