#pragma once

// The text files of nMSXtiles, with one value a line: a project, and its tiles, screens and sprites.

#include "exporters/sc2/sc2.hpp"

namespace lutin::nmsxtiles {

struct Content {
    VideoTables video;         ///< its names are all the screens, placed as on the editor's map
    std::vector<Grid> sprites; ///< 16×16 colours, where 0 is clear
};

/// By the first line, because any of the files can have any extension.
bool recognises(ByteView file);

/// A project brings the files that it names, and a screen file the tile file of its own name if there is one.
Result<Content> read(const std::string& path);

} // namespace lutin::nmsxtiles
