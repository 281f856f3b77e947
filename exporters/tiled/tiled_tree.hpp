#pragma once

// Any of Tiled's files in the shape of its JSON format, so that one reader serves both.

#include "exporters/files/json_fields.hpp"
#include "model/base/limits.hpp"

namespace lutin::tiled {

/// Bounds what a map can ask for through the files that it names, each of which may be named many times.
class Allowance {
public:
    Result<> spend(std::int64_t bytes);

private:
    std::int64_t left_ = std::int64_t{2} * limits::fileBytes;
};

/// A layer's "data" is a packed list unless it is in Base64.
Result<Json> readTree(const std::string& path, Allowance& allowance);

int whole(const Json& object, std::string_view key, int fallback = 0);
/// Within what sums of offsets and sizes can hold.
int pixels(const Json& object, std::string_view key, int fallback = 0);
const std::string& classOf(const Json& object);
std::vector<std::pair<std::string, const Json*>> propertiesOf(const Json& object);

} // namespace lutin::tiled
