#pragma once

#include "exporters/files/file_io.hpp"
#include "tests/support/testing.hpp"

#include <QTemporaryDir>

namespace lutin::test {

/// A folder that lasts as long as a test.
class Scratch {
public:
    std::string path(const std::string& name) const { return folder_.path().toStdString() + '/' + name; }

    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view content) const {
        required(writeFile(path(name), asBytes(content)));
        return path(name);
    }
    Bytes read(const std::string& name) const { return required(readFile(path(name))); }

private:
    QTemporaryDir folder_;
};

/// The message of a result that the test needs to have failed.
template <class T>
std::string refusal(const Result<T>& result) {
    REQUIRE_FALSE(result.has_value());
    return result.error().text();
}

inline bool mentions(std::string_view text, std::string_view part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string_view::npos;
}

} // namespace lutin::test
