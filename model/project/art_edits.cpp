#include "model/project/art_edits.hpp"

#include "model/base/limits.hpp"
#include "model/base/reorder.hpp"
#include "model/paint/inks.hpp"
#include "model/project/screens.hpp"
#include "model/project/sprite_edits.hpp"

namespace lutin {

const std::vector<Sprite>& spritesOf(const Project& project) {
    return project.machine == Machine::Cpc ? project.cpc.sprites : project.msx.sprites;
}

std::vector<Sprite>& spritesOf(Project& project) {
    return project.machine == Machine::Cpc ? project.cpc.sprites : project.msx.sprites;
}

std::uint8_t clearPen(const Project& project) {
    return lowByte(project.cpc.transparentPen.value_or(0));
}

Result<> insertSprite(Project& project, int index, Sprite sprite) {
    if (project.machine == Machine::Cpc)
        return insertSprite(project.cpc, index, std::move(sprite));
    auto& sprites = project.msx.sprites;
    if (sizeOf(sprites) >= limits::pictures)
        return failure("a project holds at most {} sprites", limits::pictures);
    sprites.insert(sprites.begin() + index, std::move(sprite));
    return {};
}

void removeSprite(Project& project, int index) {
    if (project.machine == Machine::Cpc)
        removeSprite(project.cpc, index);
    else
        project.msx.sprites.erase(project.msx.sprites.begin() + index);
}

void moveSprite(Project& project, int from, int to) {
    if (project.machine == Machine::Cpc)
        moveSprite(project.cpc, from, to);
    else
        moveElement(project.msx.sprites, from, to);
}

Result<> insertFrame(Project& project, FrameIndex index, Frame frame) {
    if (project.machine == Machine::Cpc)
        return insertFrame(project.cpc, index, std::move(frame));
    auto& frames = project.msx.sprites[index.sprite].frames;
    if (sizeOf(frames) >= limits::pictures)
        return failure("a sprite has at most {} frames", limits::pictures);
    frames.insert(frames.begin() + index.frame, std::move(frame));
    return {};
}

Result<> removeFrame(Project& project, FrameIndex index) {
    auto& frames = spritesOf(project)[index.sprite].frames;
    if (frames.size() == 1)
        return failure("a sprite needs at least one frame");
    if (project.machine == Machine::Cpc)
        removeFrame(project.cpc, index);
    else
        frames.erase(frames.begin() + index.frame);
    return {};
}

void moveFrame(Project& project, FrameIndex from, int to) {
    if (project.machine == Machine::Cpc)
        moveFrame(project.cpc, from, to);
    else
        moveElement(project.msx.sprites[from.sprite].frames, from.frame, to);
}

Grid resized(const Grid& pens, Point size, std::uint8_t clear) {
    Grid result(size.x, size.y, clear);
    paintCells(result, {wholeOf(pens), pens});
    return result;
}

Point trimmedSize(const Project& project, const std::vector<Grid>& pictures) {
    Point size{1, 1};
    for (const Grid& pens : pictures) {
        const Box used = boundsOf(subtracted(wholeOf(pens), valueShape(pens, clearPen(project))));
        size = {std::max(size.x, used.corner.x + used.width), std::max(size.y, used.corner.y + used.height)};
    }
    if (const int mode = project.cpc.mode; project.machine == Machine::Cpc)
        size.x = std::min(cpc::byteWidth(size.x, mode) * cpc::pixelsPerByte(mode), pictures.front().width());
    return size;
}

int screenCount(const Project& project) {
    return visitScreens(project, [](const auto& screens) { return sizeOf(screens); });
}

Result<> appendScreen(Project& project, const std::string& name, std::optional<int> model) {
    if (screenCount(project) >= limits::screens)
        return failure("a project holds at most {} screens", limits::screens);
    if (project.machine == Machine::Cpc)
        project.cpc.screens.push_back({.pens = Grid(cpc::screenWidth(project.cpc.mode), cpc::screenLines)});
    else
        project.msx.screens.emplace_back();
    visitScreens(project, [&](auto& screens) {
        if (model)
            screens.back() = screens[*model];
        screens.back().name = name;
        screens.back().source.clear(); // or importing its file again would replace the copy too
    });
    return {};
}

Grid screenPixels(const Project& project, int screen) {
    return project.machine == Machine::Cpc ? project.cpc.screens[screen].pens
                                           : msxScreenPixels(project.msx.screens[screen]);
}

void paintScreen(Project& project, int screen, const Patch& patch) {
    if (project.machine == Machine::Cpc)
        paintCells(project.cpc.screens[screen].pens, patch);
    else
        paintTwoColourRows(project.msx.screens[screen].patterns, project.msx.screens[screen].colours, patch);
}

} // namespace lutin
