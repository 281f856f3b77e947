#pragma once

#include "model/base/bytes.hpp"
#include "model/base/result.hpp"

#include <string_view>

namespace lutin {

// Paths are UTF-8.

/// Refuses a file past the size limit before reading it.
Result<Bytes> readFile(const std::string& path);

/// Afterwards the file is either whole and new, or as it was.
Result<> writeFile(const std::string& path, ByteView content);

struct OutputFile {
    std::string path;
    ByteView content;
};

/// Whether the file already has this content.
bool isUpToDate(const OutputFile& file);

/// No file is replaced until all have been written in full. One that already has its content is not touched.
Result<> updateFiles(const std::vector<OutputFile>& files);

/// Whether two paths lead to one existing file, also through links.
bool isSameFile(const std::string& path, const std::string& other);

/// The absolute path that a write would reach, past every link, whether or not a file is there yet.
std::string realPath(const std::string& path);
/// Whether a write to `path` would stay in `folder` or below it.
bool isInside(const std::string& path, const std::string& folder);

/// Without its folder.
std::string fileNameOf(const std::string& path);
std::string folderOf(const std::string& path);
/// An absolute `path` stays as it is.
std::string pathWithin(const std::string& folder, const std::string& path);

/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

} // namespace lutin
