#include "tests/support/testing.hpp"

#include <cstdlib>

namespace lutin::test {

std::optional<std::string> corpusPath(const std::string& relative) {
    const char* folder = std::getenv("LUTIN_CORPUS");
    if (folder == nullptr) {
        WARN("skipped: LUTIN_CORPUS is not set");
        return std::nullopt;
    }
    return std::string(folder) + "/" + relative;
}

} // namespace lutin::test
