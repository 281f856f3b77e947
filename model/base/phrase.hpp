#pragma once

// Text for people, in their language. `./dev translations` gathers the literals that are handed to the functions here,
// and to those that pass their text on to them. Text that goes into users' files is never translated.

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace lutin {

/// Gives `english` in the user's language, in the form that suits `count` (-1 when there is none), or an empty string.
using Translator = std::string (*)(const std::string& english, int count);

/// Set once, at start-up. Without one, text stays in English.
void setTranslator(Translator translator);

/// Marks a literal that is kept in a table, and goes through `localised` when it is shown.
constexpr const char* later(const char* english) {
    return english;
}

std::string localised(std::string_view english);
std::string fillPhrase(fmt::string_view english, fmt::format_args arguments);

template <class... Arguments>
std::string phrase(fmt::format_string<Arguments...> english, Arguments&&... arguments) {
    return fillPhrase(english, fmt::make_format_args(arguments...));
}

/// "1 sprite" or "3 sprites", from "{} sprite" and "{} sprites".
std::string counted(int count, fmt::format_string<int> one, fmt::format_string<int> several);

} // namespace lutin
