#pragma once

#include <string>

namespace lutin {

/// A file that `owner` names: at that path from its folder, or else by its bare name beside it, in any letter case.
/// When there is none, the first of these.
std::string findNamedFile(const std::string& owner, std::string name);

} // namespace lutin
