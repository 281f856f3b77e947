#pragma once

// Debian 12 has Catch2 2 and newer systems have 3.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <rapidcheck.h>

#include <optional>
#include <string>

namespace lutin::test {

/// The value of a result that the test needs to have succeeded.
template <class T>
T required(Result<T> result) {
    if (!result)
        FAIL(result.error().text());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A path in the folder of other people's files that LUTIN_CORPUS names. Without that folder the test is reported
/// as skipped, and should return.
std::optional<std::string> corpusPath(const std::string& relative);

/// A rapidcheck property, as one assertion. CTest gives it a fixed seed.
template <class Property>
void checkProperty(Property&& property) {
    CHECK(rc::check(Catch::getResultCapture().getCurrentTestName(), std::forward<Property>(property)));
}

} // namespace lutin::test
