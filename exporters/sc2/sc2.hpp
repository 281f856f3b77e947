#pragma once

// An .SC2 file: the MSX's video memory in SCREEN 2, or a part of it, as BASIC's BSAVE writes it.

#include "model/base/result.hpp"
#include "model/project/msx_queries.hpp"

namespace lutin {

/// The tables that a file holds. Those that it leaves out are empty.
struct VideoTables {
    std::vector<CharacterSet> banks; ///< none, one or three
    Grid names;                      ///< 32 by 24, or several such screens side by side; fewer rows only without banks
    std::vector<tms9918::SpritePattern> spritePatterns;

    bool operator==(const VideoTables&) const = default;
};

/// By its header, for a file with another extension.
bool isSavedVideoMemory(ByteView file);
/// Sprite patterns that are blank to the end are left out.
Result<VideoTables> readSc2(ByteView file);
/// There must be banks, and one screen of names.
Bytes writeSc2(const VideoTables& tables);

/// The screen whose top-left name is at `corner`.
MsxScreen screenOf(const VideoTables& tables, Point corner = {});
/// Three banks. The names are those of the screen's origin as far as they can be, or else count from 0 to 255 in each.
VideoTables tablesOf(const MsxScreen& screen);

} // namespace lutin
