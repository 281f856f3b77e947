#include "exporters/assembler/number_style.hpp"

#include "exporters/assembler/labels.hpp"
#include "exporters/assembler/scanner.hpp"

#include <fmt/format.h>

namespace lutin::assembler {
namespace {

struct NumberForm {
    std::string_view prefix;
    std::string_view suffix;
    int base;
    std::size_t fewestDigits = 1;
};

/// The first that fits is the one that the reader takes.
constexpr std::array numberForms{
    NumberForm{"&H", "", 16}, NumberForm{"&X", "", 2}, NumberForm{"&B", "", 2, 4}, NumberForm{"&O", "", 8},
    NumberForm{"&", "", 16},  NumberForm{"$", "", 16}, NumberForm{"#", "", 16},    NumberForm{"%", "", 2},
    NumberForm{"@", "", 2},   NumberForm{"", "H", 16}, NumberForm{"0X", "", 16},   NumberForm{"0B", "", 2},
    NumberForm{"", "B", 2},   NumberForm{"", "Q", 8},  NumberForm{"", "O", 8},     NumberForm{"", "D", 10},
    NumberForm{"", "", 10},
};

} // namespace

std::optional<NumberStyle> NumberStyle::of(std::string_view text, bool hashIsHex) {
    NumberStyle style;
    if (!hashIsHex && text.starts_with('#'))
        style.prefix = "#";
    text.remove_prefix(style.prefix.size());
    style.negative = text.starts_with('-');
    text.remove_prefix(style.negative ? 1 : 0);
    const std::string upper = upperCase(text);
    for (const NumberForm& form : numberForms) {
        const std::size_t marks = form.prefix.size() + form.suffix.size();
        if (text.size() < marks + form.fewestDigits || !upper.starts_with(form.prefix) ||
            !upper.ends_with(form.suffix) || (form.prefix.empty() && !isDigit(text[0])))
            continue;
        const std::string_view digits = text.substr(form.prefix.size(), text.size() - marks);
        if (upperCase(digits).find_first_not_of(std::string_view("0123456789ABCDEF").substr(0, form.base)) !=
            std::string::npos)
            continue;
        style.prefix += text.substr(0, form.prefix.size());
        style.suffix = text.substr(text.size() - form.suffix.size());
        style.base = form.base;
        style.digits = form.base != 10 || digits[0] == '0' ? static_cast<int>(digits.size()) : 1;
        // The zero of 0FFh is no padding.
        if (form.suffix == "H" && digits.size() % 2 == 1 && digits.size() > 1 && !isDigit(digits[1]))
            --style.digits;
        if (const auto* letter = std::ranges::find_if_not(digits, isDigit); letter != digits.end())
            style.lowerCase = *letter >= 'a';
        return style;
    }
    return std::nullopt;
}

std::string NumberStyle::spell(std::int64_t value, int size) const {
    const std::int64_t span = std::int64_t{1} << 8 * size;
    const bool minus = negative && value >= span / 2 && prefix.empty();
    const std::string_view type = base == 16 ? "X" : base == 2 ? "b" : base == 8 ? "o" : "d";
    std::string text = fmt::format(fmt::runtime(fmt::format("{{:0{}{}}}", digits, type)), minus ? span - value : value);
    if (lowerCase.value_or(false))
        std::ranges::transform(text, text.begin(), [](char digit) { return static_cast<char>(digit | 0x20); });
    const bool needsZero = !suffix.empty() && !isDigit(text[0]);
    return fmt::format("{}{}{}{}{}", minus ? "-" : "", prefix, needsZero ? "0" : "", text, suffix);
}

} // namespace lutin::assembler
