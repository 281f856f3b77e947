#pragma once

#include "model/base/phrase.hpp"

#include <tl/expected.hpp>

#include <string>

namespace lutin {

/// Why something could not be done, and where.
struct Error {
    std::string file; ///< empty when the caller knows it better
    int line = 0;     ///< 0 when the file has no lines, or the fault is in none
    std::string cause;

    /// "file:line: cause", less the parts that are unknown.
    std::string text() const;
};

template <class T = void>
using Result = tl::expected<T, Error>;

template <class... Arguments>
tl::unexpected<Error> failure(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    return tl::unexpected(Error{.cause = phrase(cause, std::forward<Arguments>(arguments)...)});
}

template <class... Arguments>
tl::unexpected<Error> failureAt(const std::string& file, int line, fmt::format_string<Arguments...> cause,
                                Arguments&&... arguments) {
    return tl::unexpected(Error{file, line, phrase(cause, std::forward<Arguments>(arguments)...)});
}

/// Hands a failed result's error on to the caller.
template <class T>
tl::unexpected<Error> passOn(const Result<T>& failed) {
    return tl::unexpected(failed.error());
}

} // namespace lutin
