#include "model/base/result.hpp"

namespace lutin {

std::string Error::text() const {
    if (file.empty())
        return cause;
    return line > 0 ? fmt::format("{}:{}: {}", file, line, cause) : fmt::format("{}: {}", file, cause);
}

} // namespace lutin
