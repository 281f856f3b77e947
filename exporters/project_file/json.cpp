#include "exporters/project_file/json.hpp"

#include "model/base/bytes.hpp"
#include "model/base/limits.hpp"

#include <nlohmann/json.hpp>

namespace lutin {
namespace {

/// Bounds the memory that a file of tiny values can claim.
constexpr int maxJsonValues = 2'000'000;

/// Shows the tree builder how far the parser has read.
struct SharedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** place;

    reference operator*() const { return **place; }
    SharedCursor& operator++() {
        ++*place;
        return *this;
    }
    bool operator==(const SharedCursor& other) const { return *place == *other.place; }
};

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(std::string_view text, const std::string& fileName, std::string_view packedKey)
        : cursor_(text.data()), end_(text.data() + text.size()), counted_(cursor_), error_{fileName},
          packedKey_(packedKey) {}

    Result<Json> parse() {
        if (!nlohmann::json::sax_parse(SharedCursor{&cursor_}, SharedCursor{&end_}, this))
            return tl::unexpected(error_);
        return std::move(top_.children.front());
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add({.kind = Json::Kind::Flag, .integer = value ? 1 : 0}); }
    bool number_integer(std::int64_t value) override { return add({.kind = Json::Kind::Integer, .integer = value}); }
    bool number_unsigned(std::uint64_t value) override {
        if (Json& list = *open_.back(); !packedKey_.empty() && list.key == packedKey_ && value <= UINT32_MAX) {
            for (int shift = 0; shift < 32; shift += 8)
                list.text.push_back(static_cast<char>(value >> shift));
            return list.text.size() <= sizeof(std::uint32_t) * limits::mapSide * limits::mapSide ||
                   refuse(phrase("a layer has more cells than the limit of {0}x{0}", limits::mapSide));
        }
        return value > INT64_MAX ? add({}) : number_integer(static_cast<std::int64_t>(value));
    }
    bool number_float(double /*value*/, const std::string& text) override { return add({.text = text}); }
    bool string(std::string& value) override { return add({.kind = Json::Kind::Text, .text = value}); }
    bool binary(binary_t& /*value*/) override { return add({}); }
    bool key(std::string& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::List); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's message starts with its own codes, and may quote a whole line of bytes that are not text.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const auto dash = cause.find(" - ");
        return refuse(phrase("damaged JSON: {}",
                             dash == std::string::npos ? phrase("a number is too large") : cause.substr(dash + 3)));
    }

private:
    /// The parser reads one character past a number, so a line ends only once its end has been passed.
    int currentLine() {
        if (counted_ + 1 < cursor_)
            line_ += static_cast<int>(std::count(std::exchange(counted_, cursor_ - 1), cursor_ - 1, '\n'));
        return line_;
    }

    bool refuse(std::string cause) {
        error_.line = currentLine();
        error_.cause = std::move(cause);
        return false;
    }

    bool add(Json value) {
        if (++values_ > maxJsonValues)
            return refuse(phrase("holds more than the limit of {} values", maxJsonValues));
        value.line = currentLine();
        value.key = std::exchange(key_, {});
        open_.back()->children.push_back(std::move(value));
        return true;
    }

    bool open(Json::Kind kind) {
        if (sizeOf(open_) > limits::nesting)
            return refuse(phrase("is nested deeper than the limit of {}", limits::nesting));
        if (!add({.kind = kind}))
            return false;
        open_.push_back(&open_.back()->children.back());
        return true;
    }

    const char* cursor_;
    const char* end_;
    const char* counted_;
    int line_ = 1;
    int values_ = 0;
    std::string key_;
    Json top_;
    std::vector<Json*> open_{&top_};
    Error error_;
    std::string_view packedKey_;
};

void printString(std::string& out, const std::string& text) {
    // Nearly all of a project is rows of digits, which the library would take a letter at a time.
    unsigned special = 0;
    for (const unsigned char letter : text)
        special |= static_cast<unsigned>(letter < ' ') | static_cast<unsigned>(letter > '~') |
                   static_cast<unsigned>(letter == '"') | static_cast<unsigned>(letter == '\\');
    if (special == 0)
        out.append(1, '"').append(text).append(1, '"');
    else
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool needsManyLines(const Json& value) {
    const auto holdsObjects = [&](const Json& child) {
        return child.kind == Json::Kind::Object || (child.kind == Json::Kind::List && value.kind == child.kind);
    };
    return !value.children.empty() && (value.tall || std::ranges::any_of(value.children, [&](const Json& child) {
                                           return holdsObjects(child) || needsManyLines(child);
                                       }));
}

void printValue(std::string& out, const Json& value, int depth);

void printChildren(std::string& out, const Json& value, int depth) {
    const bool isObject = value.kind == Json::Kind::Object;
    const bool manyLines = needsManyLines(value);
    out += isObject ? '{' : '[';
    for (const Json& child : value.children) {
        if (&child != &value.children.front())
            out += manyLines ? "," : ", ";
        if (manyLines)
            out.append("\n").append(2 * (depth + 1), ' ');
        if (isObject) {
            printString(out, child.key);
            out += ": ";
        }
        printValue(out, child, depth + 1);
    }
    if (manyLines)
        out.append("\n").append(2 * depth, ' ');
    out += isObject ? '}' : ']';
}

void printValue(std::string& out, const Json& value, int depth) {
    if (value.kind == Json::Kind::Flag)
        out += value.integer != 0 ? "true" : "false";
    else if (value.kind == Json::Kind::Integer)
        out += std::to_string(value.integer);
    else if (value.kind == Json::Kind::Text)
        printString(out, value.text);
    else
        printChildren(out, value, depth);
}

} // namespace

Result<Json> parseJson(std::string_view text, const std::string& fileName, std::string_view packedKey) {
    return TreeBuilder(text, fileName, packedKey).parse();
}

std::string jsonText(const Json& root) {
    std::string out;
    printValue(out, root, 0);
    return out + '\n';
}

} // namespace lutin
