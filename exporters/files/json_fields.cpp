#include "exporters/files/json_fields.hpp"

#include <QByteArray>

#include <cmath>

namespace lutin {

const Json& member(const Json& object, std::string_view key) {
    static const Json missing;
    const auto found = std::ranges::find(object.children, key, &Json::key);
    return found == object.children.end() ? missing : *found;
}

Json& addMember(Json& object, std::string_view key) {
    const auto found = std::ranges::find(object.children, key, &Json::key);
    return found == object.children.end() ? object.children.emplace_back(Json{.key = std::string(key)}) : *found;
}

std::optional<double> numberIn(const Json& value) {
    if (value.kind == Json::Kind::Integer || value.kind == Json::Kind::Flag)
        return static_cast<double>(value.integer);
    if (value.text.empty())
        return std::nullopt;
    if (value.text == "true" || value.text == "false")
        return value.text == "true" ? 1 : 0;
    bool valid = false;
    const double number = QByteArray::fromStdString(value.text).toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

int wholeNumberIn(const Json& value, int fallback) {
    return static_cast<int>(std::floor(std::clamp(numberIn(value).value_or(fallback), -1e9, 1e9)));
}

Bytes base64In(const Json& value) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(value.text.data(), sizeOf(value.text)));
    return {bytes.begin(), bytes.end()};
}

} // namespace lutin
