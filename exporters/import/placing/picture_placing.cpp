#include "exporters/import/cutting.hpp"
#include "exporters/import/placing/character_placing.hpp"
#include "exporters/import/placing/placing.hpp"
#include "model/base/limits.hpp"
#include "model/project/sprite_edits.hpp"

namespace lutin {
namespace {

/// Whether an asset came from a cell that the file no longer has.
bool isGone(const std::string& source, const std::string& file, int cells) {
    return source.starts_with(file + '#') && QByteArray(source.c_str() + file.size() + 1).toInt() > cells;
}

/// A still picture replaces the first frame, and leaves those that were drawn since.
Result<> replaceFrames(Project& project, int index, const Sprite& fresh, bool animated) {
    const bool isCpc = project.machine == Machine::Cpc;
    Sprite& old = (isCpc ? project.cpc.sprites : project.msx.sprites)[index];
    for (Frame& frame : old.frames)
        frame.pens = frame.pens.cut({}, fresh.width(), fresh.height());
    if (!animated) {
        old.frames[0].pens = fresh.frames[0].pens;
        return {};
    }
    while (isCpc && old.frames.size() > fresh.frames.size())
        removeFrame(project.cpc, {index, sizeOf(old.frames) - 1});
    while (isCpc && old.frames.size() < fresh.frames.size())
        if (auto added = insertFrame(project.cpc, {index, sizeOf(old.frames)}, fresh.frames[0]); !added)
            return added;
    old.frames = fresh.frames;
    old.pingPong = fresh.pingPong;
    return {};
}

Result<> appendSprite(Project& project, Sprite sprite, int most) {
    const bool isCpc = project.machine == Machine::Cpc;
    std::vector<Sprite>& sprites = isCpc ? project.cpc.sprites : project.msx.sprites;
    if (isCpc && most == limits::pictures)
        return insertSprite(project.cpc, sizeOf(sprites), std::move(sprite));
    if (sizeOf(sprites) >= most)
        return failure("a project holds at most {} sprites", most);
    sprites.push_back(std::move(sprite));
    return {};
}

template <class Screen>
Result<> putScreens(std::vector<Screen>& screens, std::vector<Screen> fresh, Fitting& fitting) {
    const std::string& file = fitting.art.name;
    std::erase_if(screens, [&](const Screen& old) { return isGone(old.source, file, sizeOf(fresh)); });
    for (int index = 0; index < sizeOf(fresh); ++index) {
        Screen& screen = fresh[index];
        screen.source = cellSource(file, index);
        screen.name = fresh.size() == 1 ? stemOf(file) : fmt::format("{} {}", stemOf(file), index + 1);
        const auto old = std::ranges::find(screens, screen.source, &Screen::source);
        if (old != screens.end())
            screen.name = old->name;
        (old == screens.end() ? screens.emplace_back() : *old) = screen;
    }
    if (sizeOf(screens) > limits::screens)
        return failure("a project holds at most {} screens", limits::screens);
    fitting.note(phrase("imported {}", counted(sizeOf(fresh), "{} screen", "{} screens")));
    return {};
}

MsxScreen msxScreenFrom(const Grid& colours) {
    MsxScreen screen;
    for (int y = 0; y < tms9918::screenHeight; y += 8) {
        for (int column = 0; column < tms9918::screenColumns; ++column) {
            const tms9918::Glyph glyph = glyphAt(colours, {8 * column, y});
            for (int line = 0; line < 8; ++line) {
                screen.patterns.set(column, y + line, glyph.pattern[line]);
                screen.colours.set(column, y + line, glyph.colours[line]);
            }
        }
    }
    return screen;
}

} // namespace

std::string cellSource(const std::string& file, int cell) {
    return fmt::format("{}#{}", file, cell + 1);
}

Result<> placeSprites(Project& project, Fitting& fitting, int most) {
    const Artwork& art = fitting.art;
    const bool isCpc = project.machine == Machine::Cpc;
    std::vector<Sprite>& sprites = isCpc ? project.cpc.sprites : project.msx.sprites;
    for (int index = sizeOf(sprites) - 1; index >= 0; --index) {
        if (isGone(sprites[index].source, art.name, sizeOf(art.sprites)) && isCpc)
            removeSprite(project.cpc, index);
        else if (isGone(sprites[index].source, art.name, sizeOf(art.sprites)))
            sprites.erase(sprites.begin() + index);
    }
    int replaced = 0;
    int frames = 0;
    for (int index = 0; index < sizeOf(art.sprites); ++index) {
        const SpriteCut& cut = art.sprites[index];
        Sprite sprite{cut.name, {}, cut.pingPong, cellSource(art.name, index)};
        for (int frame = 0; frame < sizeOf(cut.corners); ++frame, ++frames)
            sprite.frames.push_back({fitting.picture.pens.cut(cut.corners[frame], cut.size.x, cut.size.y),
                                     cut.durations.empty() ? Frame().duration : cut.durations[frame]});
        const int old = static_cast<int>(std::ranges::find(sprites, sprite.source, &Sprite::source) - sprites.begin());
        replaced += old < sizeOf(sprites) ? 1 : 0;
        if (auto put = old < sizeOf(sprites) ? replaceFrames(project, old, sprite, !cut.durations.empty())
                                             : appendSprite(project, std::move(sprite), most);
            !put)
            return put;
    }
    const Point size = fitting.picture.cell;
    fitting.note(phrase("imported {}{}{}{}", counted(sizeOf(art.sprites), "{} sprite", "{} sprites"),
                        size.x > 0 ? phrase(" of {}x{}", size.x, size.y) : "",
                        frames > sizeOf(art.sprites) ? phrase(" with {} frames", frames) : "",
                        replaced > 0 ? phrase(", replacing {}", replaced) : ""));
    if (isCpc && size.x % cpc::pixelsPerByte(project.cpc.mode) != 0)
        fitting.note(phrase("each row is padded to {} bytes", cpc::byteWidth(size.x, project.cpc.mode)));
    return {};
}

Result<> placeScreens(Project& project, Fitting& fitting) {
    const Grid& pens = fitting.picture.pens;
    if (project.machine == Machine::Msx && !fitting.art.screens.empty())
        return putScreens(project.msx.screens, fitting.art.screens, fitting);
    const Point size = screenSizeOf(project);
    if (pens.width() > size.x || pens.height() > size.y)
        return failure("is {}x{}, and the screen is {}x{}", pens.width(), pens.height(), size.x, size.y);
    if (project.machine == Machine::Cpc)
        return putScreens(project.cpc.screens, {CpcScreen{{}, pens.cut({}, size.x, size.y)}}, fitting);
    // The last column's padding repeats its pixels, since a third colour would clash.
    Grid padded = pens.cut({}, size.x, size.y);
    for (int y = 0; y < pens.height(); ++y)
        for (int x = pens.width(); x % 8 != 0; ++x)
            padded.set(x, y, padded.at(x - 1, y));
    return putScreens(project.msx.screens, {msxScreenFrom(padded)}, fitting);
}

} // namespace lutin
