#include "app/gui/assets/asset_kinds.hpp"

#include "app/gui/level/tile_set.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/level_edits.hpp"
#include "model/project/maps.hpp"
#include "model/project/sprite_edits.hpp"
#include "model/project/starter.hpp"
#include "model/project/tile_edits.hpp"

namespace lutin::gui {
namespace {

QString sizeText(const Grid& grid) {
    return QString("%1×%2").arg(grid.width()).arg(grid.height());
}

std::string copyName(const std::string& name) {
    return QObject::tr("%1 copy").arg(toQt(name)).toStdString();
}

void chooseSprite(Selection& selection, int sprite) {
    if (std::exchange(selection.sprite, sprite) != sprite)
        selection.frame = 0;
    selection.picture = Part::Sprites;
}

void chooseTile(Selection& selection, int tile) {
    selection.tile = tile;
    selection.character.reset();
}

void chooseLevel(Selection& selection, int level) {
    if (std::exchange(selection.level, level) != level)
        selection.object = noObject;
}

Result<> addSprite(Project& project, Selection& selection) {
    CpcContent& content = project.cpc;
    const int index = sizeOf(content.sprites);
    Sprite sprite = blankSprite(QObject::tr("sprite %1").arg(index + 1).toStdString(), content.mode);
    if (index > 0)
        sprite.frames[0].pens =
            Grid(content.sprites[selection.sprite].width(), content.sprites[selection.sprite].height());
    chooseSprite(selection, index);
    return insertSprite(content, index, std::move(sprite));
}

Result<> duplicateSprite(Project& project, Selection& selection) {
    Sprite copy = project.cpc.sprites[selection.sprite];
    copy.name = copyName(copy.name);
    copy.source.clear(); // or importing its file again would replace the copy too
    return insertSprite(project.cpc, ++selection.sprite, std::move(copy));
}

Result<> addFrame(Project& project, Selection& selection, bool copied) {
    Frame frame = project.cpc.sprites[selection.sprite].frames[selection.frame];
    if (!copied)
        frame.pens = Grid(frame.pens.width(), frame.pens.height());
    return insertFrame(project.cpc, {selection.sprite, ++selection.frame}, std::move(frame));
}

Result<> deleteFrame(Project& project, Selection& selection) {
    if (project.cpc.sprites[selection.sprite].frames.size() == 1)
        return failure("{}", QObject::tr("a sprite needs at least one frame").toStdString());
    removeFrame(project.cpc, {selection.sprite, selection.frame});
    return {};
}

Result<> addTile(Project& project, Selection& selection) {
    chooseTile(selection, sizeOf(project.msx.tiles));
    return appendTile(project.msx, {.name = QObject::tr("tile %1").arg(selection.tile).toStdString()});
}

Result<> duplicateTile(Project& project, Selection& selection) {
    Tile copy = project.msx.tiles[selection.tile];
    copy.name = copyName(copy.name);
    chooseTile(selection, sizeOf(project.msx.tiles));
    return appendTile(project.msx, std::move(copy)).and_then([&] {
        return unshareCharacters(project.msx, selection.tile);
    });
}

Result<> addLevel(Project& project, Selection& selection) {
    const QString pattern = project.machine == Machine::Cpc ? QObject::tr("wave %1") : QObject::tr("level %1");
    chooseLevel(selection, levelCount(project));
    return insertLevelAfter(project, selection.level - 1, pattern.arg(selection.level + 1).toStdString());
}

} // namespace

AssetKind spriteAssets(const Document& document) {
    const CpcContent& content = document.cpc();
    const auto detail = [&content](int index) {
        const int first = pictureNumber(content, {index, 0});
        const int last = first + sizeOf(content.sprites[index].frames) - 1;
        const QString numbers = first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last);
        return QObject::tr("no. %1 · %2").arg(numbers, sizeText(content.sprites[index].frames[0].pens));
    };
    const auto remove = [](Project& project, Selection& selection) {
        removeSprite(project.cpc, selection.sprite);
        return Result<>();
    };
    return {
        .title = QObject::tr("Sprites"),
        .mimeType = spriteMimeType,
        .isLevelBrush = true,
        .count = [&content] { return sizeOf(content.sprites); },
        .current =
            [](const Selection& now) {
                return now.picture == Part::Sprites || now.view == View::Level ? now.sprite : -1;
            },
        .choose = chooseSprite,
        .name = [&content](int index) { return toQt(content.sprites[index].name); },
        .detail = detail,
        .image =
            [&content](int index) { return toTrueShape(cpcDisplay(content, content.sprites[index].frames[0].pens)); },
        .add = {QObject::tr("New Sprite"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, addSprite},
        .duplicate = {QObject::tr("Duplicate Sprite"), Qt::CTRL | Qt::Key_D, duplicateSprite},
        .remove = {QObject::tr("Delete Sprite"), Qt::Key_Delete, remove},
        .move = [](Project& project, int from, int to) { moveSprite(project.cpc, from, to); },
        .rename = [](Project& project, int index, const std::string& name) { project.cpc.sprites[index].name = name; },
    };
}

AssetKind frameAssets(const Document& document) {
    const auto sprite = [&document]() -> const Sprite& { return document.cpc().sprites[document.selection().sprite]; };
    const auto adder = [](bool copied) {
        return [copied](Project& project, Selection& selection) { return addFrame(project, selection, copied); };
    };
    return {
        .title = QObject::tr("Frames"),
        .mimeType = "application/x-lutin-frame",
        .count =
            [&document, sprite] {
                const bool shown = document.selection().picture == Part::Sprites && !document.cpc().sprites.empty();
                return shown ? sizeOf(sprite().frames) : 0;
            },
        .current = [](const Selection& now) { return now.frame; },
        .choose = [](Selection& selection, int frame) { selection.frame = frame; },
        .name = [](int frame) { return QObject::tr("Frame %1").arg(frame + 1); },
        .detail =
            [&document](int frame) {
                return QObject::tr("no. %1").arg(pictureNumber(document.cpc(), {document.selection().sprite, frame}));
            },
        .image = [&document,
                  sprite](int frame) { return toTrueShape(cpcDisplay(document.cpc(), sprite().frames[frame].pens)); },
        .add = {QObject::tr("New Empty Frame"), Qt::ALT | Qt::Key_B, adder(false)},
        .duplicate = {QObject::tr("Duplicate Frame"), Qt::ALT | Qt::Key_N, adder(true)},
        .remove = {QObject::tr("Delete Frame"), Qt::Key_Delete, deleteFrame},
        .move =
            [&document](Project& project, int from, int to) {
                moveFrame(project.cpc, {document.selection().sprite, from}, to);
            },
    };
}

AssetKind shotAssets(const Document& document) {
    const CpcContent& content = document.cpc();
    const auto pens = [&content](int index) { return index == 0 ? content.missile : content.mine; };
    const auto current = [](const Selection& now) {
        if (now.picture == Part::Sprites || now.view == View::Level)
            return -1;
        return now.picture == Part::Missile ? 0 : 1;
    };
    return {
        .title = QObject::tr("Missile and mine"),
        .count = [] { return 2; },
        .current = current,
        .choose = [](Selection& selection, int index) { selection.picture = index == 0 ? Part::Missile : Part::Mine; },
        .name = [](int index) { return index == 0 ? QObject::tr("missile") : QObject::tr("mine"); },
        .detail = [](int index) { return QString(index == 0 ? "TABLEMIS" : "TABLEMIN"); },
        .image = [&content, pens](int index) { return toTrueShape(cpcDisplay(content, pens(index))); },
    };
}

AssetKind poseAssets(const Document& document) {
    const QStringList names{QObject::tr("facing up"), QObject::tr("facing right"), QObject::tr("facing down"),
                            QObject::tr("facing left")};
    return {
        .title = QObject::tr("Player"),
        .count = [] { return playerPoses; },
        .current = [](const Selection& now) { return now.view == View::Sprites ? now.frame : -1; },
        .choose = [](Selection& selection, int pose) { selection.frame = pose; },
        .name = [names](int pose) { return names[pose]; },
        .detail = [](int) { return QString("SPRPTN"); },
        .image = [&document](int pose) { return toImage(poseDisplay(document.msx(), pose)); },
    };
}

AssetKind tileAssets(const Document& document) {
    const MsxContent& content = document.msx();
    const auto remove = [](Project& project, Selection& selection) {
        removeTile(project.msx, selection.tile);
        return Result<>();
    };
    return {
        .title = QObject::tr("Tiles"),
        .mimeType = "application/x-lutin-tile",
        .home = View::Tiles,
        .isLevelBrush = true,
        .count = [&content] { return sizeOf(content.tiles); },
        .current =
            [](const Selection& now) {
                return now.view == View::Sprites || (now.view == View::Tiles && now.character) ? -1 : now.tile;
            },
        .choose = chooseTile,
        .name = [&content](int tile) { return toQt(content.tiles[tile].name); },
        .detail = [](int tile) { return QObject::tr("tile %1").arg(tile); },
        .image = [&content](
                     int tile) { return toImage(msxDisplay(tileColours(characterSet(content), content.tiles[tile]))); },
        .add = {QObject::tr("New Tile"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, addTile},
        .duplicate = {QObject::tr("Duplicate Tile"), Qt::CTRL | Qt::Key_D, duplicateTile},
        .remove = {QObject::tr("Delete Tile"), Qt::Key_Delete, remove},
        .move = [](Project& project, int from, int to) { moveTile(project.msx, from, to); },
    };
}

AssetKind levelAssets(const Document& document) {
    const Project& project = document.project();
    const auto detail = [&project](int level) {
        if (mapKind(project, level))
            return sizeText(levelMap(project, level));
        return QObject::tr("invaders: %1").arg(project.cpc.levels[level].invaders.size());
    };
    const auto duplicate = [](Project& edited, Selection& selection) {
        const int level = selection.level++;
        return duplicateLevel(edited, level, copyName(levelName(edited, level)));
    };
    return {
        .title = QObject::tr("Levels"),
        .mimeType = "application/x-lutin-level",
        .home = View::Level,
        .count = [&project] { return levelCount(project); },
        .current = [](const Selection& now) { return now.level; },
        .choose = chooseLevel,
        .name = [&project](int level) { return toQt(levelName(project, level)); },
        .detail = detail,
        .image = [&project](int level) { return levelThumbnail(project, level); },
        .add = {QObject::tr("New Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, addLevel},
        .duplicate = {QObject::tr("Duplicate Level"), {}, duplicate},
        .remove = {QObject::tr("Delete Level"), Qt::Key_Delete,
                   [](Project& edited, Selection& selection) { return removeLevel(edited, selection.level); }},
        .move = moveLevel,
        .rename = renameLevel,
    };
}

} // namespace lutin::gui
