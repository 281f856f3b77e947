#pragma once

// Files that other files name, often on another system.

#include <optional>
#include <string>

namespace lutin {

/// The file at a path, whose own name may differ in letter case and in how its accents are spelt.
std::optional<std::string> findFile(const std::string& path);

/// Where a name leads from the folder of `owner`. It may have backslashes.
std::string statedPath(const std::string& owner, std::string name);

/// At the stated path, or else by its bare name beside `owner`. When there is none, the stated path.
std::string findNamedFile(const std::string& owner, const std::string& name);

} // namespace lutin
