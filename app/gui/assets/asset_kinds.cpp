#include "app/gui/assets/asset_kinds.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/tile_set.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/art_edits.hpp"
#include "model/project/blocks.hpp"
#include "model/project/housekeeping.hpp"
#include "model/project/level_edits.hpp"
#include "model/project/maps.hpp"
#include "model/project/player_edits.hpp"
#include "model/project/starter.hpp"
#include "model/project/tile_edits.hpp"

namespace lutin::gui {
namespace {

QString sizeText(const Grid& grid) {
    return QString("%1×%2").arg(grid.width()).arg(grid.height());
}

void chooseSprite(Selection& selection, int sprite) {
    if (std::exchange(selection.sprite, sprite) != sprite || selection.picture == Part::Player)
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
    const auto& sprites = spritesOf(project);
    const int index = sizeOf(sprites);
    Sprite sprite = blankSprite(QObject::tr("sprite %1").arg(index + 1).toStdString(), project.cpc.mode);
    Point size{project.machine == Machine::Cpc ? sprite.width() : tileSide, sprite.height()};
    if (index > 0)
        size = {sprites[selection.sprite].width(), sprites[selection.sprite].height()};
    sprite.frames[0].pens = Grid(size.x, size.y, clearPen(project));
    chooseSprite(selection, index);
    return insertSprite(project, index, std::move(sprite));
}

Result<> duplicateSprite(Project& project, Selection& selection) {
    Sprite copy = spritesOf(project)[selection.sprite];
    copy.name = copyName(copy.name);
    copy.source.clear(); // or importing its file again would replace the copy too
    return insertSprite(project, ++selection.sprite, std::move(copy));
}

Result<> addFrame(Project& project, Selection& selection, bool copied) {
    Frame frame = spritesOf(project)[selection.sprite].frames[selection.frame];
    if (!copied)
        frame.pens = Grid(frame.pens.width(), frame.pens.height(), clearPen(project));
    return insertFrame(project, {selection.sprite, ++selection.frame}, std::move(frame));
}

Result<> deleteFrame(Project& project, Selection& selection) {
    return removeFrame(project, {selection.sprite, selection.frame});
}

Result<> addTile(Project& project, Selection& selection) {
    chooseTile(selection, sizeOf(project.msx.tiles));
    return appendBlankTile(project.msx, QObject::tr("tile %1").arg(selection.tile).toStdString());
}

Result<> duplicateTile(Project& project, Selection& selection) {
    Tile copy = project.msx.tiles[selection.tile];
    copy.name = copyName(copy.name);
    copy.source.clear();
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

std::string copyName(const std::string& name) {
    return phrase("{} copy", name);
}

QString usesText(int uses) {
    return uses == 0 ? QObject::tr("unused") : QObject::tr("used %L1×").arg(uses);
}

AssetKind spriteAssets(const Document& document) {
    const bool cpc = document.isCpc();
    const auto sprite = [&document](int index) -> const Sprite& { return spritesOf(document.project())[index]; };
    const auto detail = [&document, sprite](int index) {
        if (!document.isCpc())
            return sizeText(sprite(index).frames[0].pens);
        const int first = pictureNumber(document.cpc(), {index, 0});
        const int last = first + sizeOf(sprite(index).frames) - 1;
        return QObject::tr("no. %1").arg(first == last ? QString::number(first)
                                                       : QString("%1–%2").arg(first).arg(last));
    };
    const auto current = [cpc](const Selection& now) {
        if (cpc)
            return now.picture == Part::Sprites || now.view == View::Level ? now.sprite : -1;
        return now.picture == Part::Sprites && now.view == View::Sprites ? now.sprite : -1;
    };
    const auto remove = [](Project& project, Selection& selection) {
        removeSprite(project, selection.sprite);
        return Result<>();
    };
    AssetKind kind{
        .title = QObject::tr("Sprites"),
        .mimeType = spriteMimeType,
        .isLevelBrush = cpc,
        .count = [&document] { return sizeOf(spritesOf(document.project())); },
        .current = current,
        .choose = chooseSprite,
        .name = [sprite](int index) { return toQt(sprite(index).name); },
        .detail = detail,
        .image = [&document, sprite](int index) { return toTrueShape(document.display(sprite(index).frames[0].pens)); },
        .add = {QObject::tr("New Sprite"), {}, addSprite},
        .duplicate = {QObject::tr("Duplicate Sprite"), {}, duplicateSprite},
        .remove = {QObject::tr("Delete Sprite"), Qt::Key_Delete, remove},
        .move = [](Project& project, int from, int to) { moveSprite(project, from, to); },
    };
    // On the MSX the keys are the tiles', and the list shows no names.
    if (cpc) {
        kind.uses = [&document] { return spriteUses(document.cpc()); };
        kind.add.shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_N;
        kind.duplicate.shortcut = Qt::CTRL | Qt::Key_J;
        kind.rename = [](Project& project, int index, const std::string& name) {
            project.cpc.sprites[index].name = name;
        };
    }
    return kind;
}

AssetKind frameAssets(const Document& document) {
    const auto sprite = [&document]() -> const Sprite& {
        return spritesOf(document.project())[document.selection().sprite];
    };
    const auto adder = [](bool copied) {
        return [copied](Project& project, Selection& selection) { return addFrame(project, selection, copied); };
    };
    const auto count = [&document, sprite] {
        const bool shown = document.selection().picture == Part::Sprites && !spritesOf(document.project()).empty();
        return shown ? sizeOf(sprite().frames) : 0;
    };
    const auto detail = [&document, sprite](int frame) {
        QString lasts = QObject::tr("lasts %1").arg(sprite().frames[frame].duration);
        if (!document.isCpc())
            return lasts;
        return QObject::tr("no. %1 · %2")
            .arg(pictureNumber(document.cpc(), {document.selection().sprite, frame}))
            .arg(lasts);
    };
    return {
        .title = QObject::tr("Frames"),
        .mimeType = "application/x-lutin-frame",
        .addNeedsEntry = true,
        .count = count,
        .current = [](const Selection& now) { return now.frame; },
        .choose = [](Selection& selection, int frame) { selection.frame = frame; },
        .name = [](int frame) { return QObject::tr("Frame %1").arg(frame + 1); },
        .detail = detail,
        .image = [&document, sprite](int frame) { return toTrueShape(document.display(sprite().frames[frame].pens)); },
        .badge = [sprite](int frame) { return QString("×%1").arg(sprite().frames[frame].duration); },
        .add = {QObject::tr("New Empty Frame"), Qt::ALT | Qt::Key_B, adder(false)},
        .duplicate = {QObject::tr("Duplicate Frame"), Qt::ALT | Qt::Key_N, adder(true)},
        .remove = {QObject::tr("Delete Frame"), Qt::Key_Delete, deleteFrame},
        .move =
            [&document](Project& project, int from, int to) {
                moveFrame(project, {document.selection().sprite, from}, to);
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
        .image = [&document, pens](int index) { return toTrueShape(document.display(pens(index))); },
    };
}

AssetKind poseAssets(const Document& document) {
    const QStringList names{QObject::tr("facing up"), QObject::tr("facing right"), QObject::tr("facing down"),
                            QObject::tr("facing left")};
    return {
        .title = QObject::tr("Player"),
        .count = [] { return playerPoses; },
        .current =
            [](const Selection& now) {
                return now.view == View::Sprites && now.picture == Part::Player ? now.frame : -1;
            },
        .choose =
            [](Selection& selection, int pose) {
                selection.picture = Part::Player;
                selection.frame = pose;
            },
        .name = [names](int pose) { return names[pose]; },
        .detail = [](int) { return QString("SPRPTN"); },
        .image = [&document](int pose) { return toImage(document.display(poseColours(document.msx(), pose))); },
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
                return now.view == View::Sprites || now.view == View::Screens ||
                               (now.view == View::Tiles && now.character)
                           ? -1
                           : now.tile;
            },
        .choose = chooseTile,
        .name = [&content](int tile) { return toQt(content.tiles[tile].name); },
        .detail = [](int tile) { return QObject::tr("tile %1").arg(tile); },
        .image =
            [&document, &content](int tile) {
                return toImage(document.display(tileColours(characterSet(content), content.tiles[tile])));
            },
        .uses = [&content] { return tileUses(content); },
        .add = {QObject::tr("New Tile"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, addTile},
        .duplicate = {QObject::tr("Duplicate Tile"), Qt::CTRL | Qt::Key_J, duplicateTile},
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
        .image = [&document,
                  &project](int level) { return levelThumbnail(project, level, document.display({}).palette); },
        .add = {QObject::tr("New Level"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, addLevel},
        .duplicate = {QObject::tr("Duplicate Level"), {}, duplicate},
        .remove = {QObject::tr("Delete Level"), Qt::Key_Delete,
                   [](Project& edited, Selection& selection) { return removeLevel(edited, selection.level); }},
        .move = moveLevel,
        .rename = renameLevel,
    };
}

} // namespace lutin::gui
