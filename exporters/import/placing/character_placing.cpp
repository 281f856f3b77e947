#include "exporters/import/placing/character_placing.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/import/placing/tile_fit.hpp"
#include "model/project/font.hpp"
#include "model/project/tile_edits.hpp"

#include <bitset>
#include <set>

namespace lutin {
namespace {

constexpr int codeCount = 256;
constexpr Point characterSize{characterSide, characterSide};
using Codes = std::bitset<codeCount>;

/// No row has more than two colours. The higher one is the foreground, so that black is the background.
tms9918::Glyph glyphOfLook(const std::string& look) {
    tms9918::Glyph glyph;
    for (int y = 0; y < characterSide; ++y) {
        const ByteView row = asBytes(look).subspan(y * characterSide, characterSide);
        const auto [low, high] = std::ranges::minmax(row);
        glyph.colours[y] = lowByte(high << 4 | low);
        for (const int colour : row)
            glyph.pattern[y] = lowByte(glyph.pattern[y] << 1 | (colour == low ? 0 : 1));
    }
    return glyph;
}

Codes codesShown(const Project& project) {
    const MsxContent& content = project.msx;
    Codes shown;
    const auto add = [&](ByteView codes) { std::ranges::for_each(codes, [&](int code) { shown[code] = true; }); };
    for (const Tile& tile : content.tiles)
        add(tile.characters);
    if (content.screen != MsxContent().screen)
        add(content.screen.cells());
    for (const MazeLevel& level : content.levels)
        if (level.kind == MapKind::Characters)
            add(level.map.cells());
    return shown;
}

class CharacterPlacer {
public:
    CharacterPlacer(Project& project, Fitting& fitting, const std::vector<SheetTile>& tiles, bool forMaze)
        : content_(project.msx), fitting_(fitting), tiles_(tiles), shown_(codesShown(project)),
          codes_(tiles.size(), -1) {
        std::set<std::string> files{fitting.art.name};
        for (const SheetTile& tile : tiles) {
            files.insert(tile.file);
            looks_.push_back(tileLook(fitting.picture.pens, tile.corner, characterSize));
        }
        const bool sparesFont = forMaze || !holdsOnlyArt(project);
        for (int code = 0; code < codeCount; ++code) {
            const Character* character = findCharacter(content_, code);
            if (character != nullptr) {
                present_[code] = asText(glyphColours(character->glyph).cells());
                own_[code] = files.contains(character->source);
            }
            vacant_[code] =
                character == nullptr && !shown_[code] && !(sparesFont && (code == 0 || font::reserves(code)));
        }
    }

    Result<std::vector<int>> place(const ImportOptions& options) {
        const int offset = options.firstTile ? *options.firstTile : bestOffset();
        Codes spare = vacant_ | (own_ & ~shown_);
        Codes idle; // hold tiles that no map shows
        for (int index = 0; index < sizeOf(tiles_); ++index) {
            const int code = tiles_[index].number + offset;
            if (tiles_[index].number >= 0 && options.firstTile && code >= codeCount)
                return failure("its characters would run from {} past {}", offset, codeCount - 1);
            if (tiles_[index].number < 0 || !(options.firstTile || fits(index, code)))
                continue;
            codes_[index] = code;
            if (options.firstTile || vacant_[code] || own_[code])
                define(code, index);
            spare[code] = false;
            idle[code] = written_[code] && tiles_[index].uses == 0 && !shown_[code];
        }
        return placeRest(spare, idle, options).map([&] {
            std::erase_if(content_.characters, [&](const Character& old) {
                return spare[old.code] && !written_[old.code] && old.label.empty();
            });
            if (written_[0] && present_[0].find_first_not_of(std::string("\0\1", 2)) != std::string::npos)
                fitting_.note(
                    phrase("character 0 is drawn in: CHRPTN cannot hold it, so it is exported as CHARACTER_ZERO"));
            return codes_;
        });
    }

private:
    bool fits(int index, int code) const {
        return code < codeCount && (vacant_[code] || own_[code] || present_[code] == looks_[index]);
    }

    /// Where all the numbered tiles fit in their order, best of all over those of an earlier import.
    int bestOffset() const {
        int best = 0;
        int mostOwn = -1;
        for (int offset = 0; offset < codeCount; ++offset) {
            int own = 0;
            for (int index = 0; index < sizeOf(tiles_) && own >= 0; ++index)
                if (const int number = tiles_[index].number; number >= 0)
                    own = fits(index, number + offset) ? own + static_cast<int>(own_[number + offset]) : -1;
            if (own > mostOwn)
                std::tie(best, mostOwn) = std::pair(offset, own);
        }
        return best;
    }

    void define(int code, int index) {
        const SheetTile& tile = tiles_[index];
        Character* character = findCharacter(content_, code);
        if (character == nullptr)
            character = &content_.characters.emplace_back(Character{lowByte(code)});
        if (tile.glyph || present_[code] != looks_[index])
            character->glyph = tile.glyph.value_or(glyphOfLook(looks_[index]));
        character->source = tile.file;
        present_[code] = looks_[index];
        written_[code] = true;
    }

    /// Each shares a character that looks the same, or takes a free code, or else that of a tile which nothing shows.
    Result<> placeRest(const Codes& spare, Codes idle, const ImportOptions& options) {
        std::map<std::string, int> byLook;
        for (int code = codeCount - 1; code >= 0; --code)
            if (!present_[code].empty() && !spare[code] && (code != 0 || written_[0]))
                byLook[present_[code]] = code;
        std::vector<int> homeless;
        std::vector<SheetTile> wanted;
        for (int index = 0; index < sizeOf(tiles_); ++index) {
            if (codes_[index] >= 0 || tiles_[index].uses == 0)
                continue;
            if (const auto twin = byLook.find(looks_[index]); twin != byLook.end()) {
                codes_[index] = twin->second;
                idle[twin->second] = false;
            } else {
                homeless.push_back(index);
                wanted.push_back(tiles_[index]);
            }
        }
        std::vector<int> room;
        for (int code = 0; code < codeCount; ++code)
            if (spare[code] && code >= options.firstTile.value_or(0))
                room.push_back(code);
        std::ranges::stable_sort(room, {},
                                 [](int code) { return code == 0 ? 2 : static_cast<int>(font::reserves(code)); });
        for (int code = codeCount - 1; code > 0; --code)
            if (idle[code])
                room.push_back(code);
        const auto standIns =
            fitTiles(fitting_, wanted, characterSize, sizeOf(room), options.mergeTiles, MapKind::Characters);
        if (!standIns)
            return passOn(standIns);
        for (int index = 0, next = 0; index < sizeOf(homeless); ++index)
            if ((*standIns)[index] == index)
                define(codes_[homeless[index]] = room[next++], homeless[index]);
        for (int index = 0; index < sizeOf(homeless); ++index)
            codes_[homeless[index]] = codes_[homeless[(*standIns)[index]]];
        return {};
    }

    MsxContent& content_;
    Fitting& fitting_;
    const std::vector<SheetTile>& tiles_;
    Codes shown_;
    Codes own_; ///< from an earlier import of the same files
    Codes vacant_;
    Codes written_;
    std::array<std::string, codeCount> present_; ///< each defined character's look
    std::vector<std::string> looks_;
    std::vector<int> codes_;
};

} // namespace

Result<std::vector<int>> placeCharacters(Project& project, Fitting& fitting, const std::vector<SheetTile>& tiles,
                                         const ImportOptions& options, bool forMaze) {
    return CharacterPlacer(project, fitting, tiles, forMaze).place(options);
}

tms9918::Glyph glyphAt(const Grid& colours, Point corner) {
    return glyphOfLook(tileLook(colours, corner, characterSize));
}

} // namespace lutin
