#include "app/gui/tiles/tile_workspace.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/msx_colours.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/font.hpp"
#include "model/project/tile_edits.hpp"

#include <QPainter>
#include <QTabWidget>

#include <set>

namespace lutin::gui {
namespace {

constexpr std::uint8_t erasedColour = 1;

template <class Numbers>
QString numberList(const Numbers& numbers) {
    QStringList words;
    for (int number : numbers)
        words.append(QString::number(number));
    return words.join(", ");
}

QString characterText(const MsxContent& content, int code) {
    QString text = TileWorkspace::tr("Character %1 (%2)").arg(code).arg(hexText(code, 2));
    if (font::reserves(code))
        text += '\n' + TileWorkspace::tr("Reserved for the font of the title and the side panel");
    if (const auto tiles = tilesUsing(content, code); !tiles.empty())
        text += '\n' + TileWorkspace::tr("In tiles %1").arg(numberList(tiles));
    return text;
}

} // namespace

QStringList roleNames() {
    return {TileWorkspace::tr("floor"), TileWorkspace::tr("wall"), TileWorkspace::tr("door"),
            TileWorkspace::tr("key"),   TileWorkspace::tr("exit"), TileWorkspace::tr("flame")};
}

TileWorkspace::TileWorkspace(Document& document)
    : Workspace(document, View::Tiles, tr("Tiles"), "tiles"), colours_(makeMsxColourPicker(tr("Colours"))),
      characters_(new Picker(tr("Characters"), 16, 18)), tileForm_(new Form(document)), enemyForm_(new Form(document)),
      sharing_(makeNote()), freeCodes_(makeNote()) {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    canvas_ = new PixelCanvas(tr("Tile canvas"), document, *toolBox);
    canvas_->setHint(tr("There are no tiles yet. Press + above the list of tiles, or drop assembler source here."));
    setCanvasPage(toolBox, canvas_);

    unshare_ = makeAction(this, tr("Give the Tile Its Own Characters"), "duplicate", {}, [this, &document] {
        document.tryEdit(unshare_->text(), [](Project& project, Selection& selection) {
            return unshareCharacters(project.msx, selection.tile);
        });
    });
    const auto penActions = canvas_->makePenActions();
    parts_.tools << makeSeparator(this) << penActions << makeSeparator(this) << unshare_;

    connect(canvas_, &PixelCanvas::pensChanged, this,
            [this] { colours_->setChosen(canvas_->pen(Qt::LeftButton), canvas_->pen(Qt::RightButton)); });
    connect(colours_, &Picker::picked, this, [this](int pen, auto button) { canvas_->pick(lowByte(pen), button); });
    connect(characters_, &Picker::picked, this,
            [&document](int code) { document.select(&Selection::character, code); });
    canvas_->pick(15, Qt::LeftButton);
    canvas_->pick(erasedColour, Qt::RightButton);

    addTileFields();
    addEnemyFields();
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Tile settings"));
    tabs->addTab(makeColumn({makeHeading(tr("Preview")), new Preview(*canvas_, document), tileForm_, sharing_,
                             makeTextButton(unshare_)}),
                 tr("Tile"));
    tabs->addTab(makeColumn({characters_, freeCodes_}), tr("Characters"));
    tabs->addTab(makeColumn({enemyForm_}), tr("Enemies"));
    QWidget* top = packed(Qt::Vertical, {makeHeading(tr("Colours"), penActions.first(1)), colours_,
                                         makeNote(tr("Each row of a character holds two colours. A third takes the "
                                                     "place of the rarer one."))});
    top->layout()->setContentsMargins(10, 4, 10, 4);
    top->layout()->setSpacing(5);
    parts_.sidePanel = packed(Qt::Vertical, {top, tabs}, tabs);
}

void TileWorkspace::refresh() {
    const auto character = document().selection().character;
    const bool showsTile = !character && !document().msx().tiles.empty();
    if (character)
        canvas_->setSurface(characterSurface(*character));
    else
        canvas_->setSurface(showsTile ? std::optional(tileSurface()) : std::nullopt);
    tileForm_->refreshIf(showsTile);
    enemyForm_->refresh();
    showSharing();
    showCharacters();
}

Surface TileWorkspace::tileSurface() const {
    const Document& shown = document();
    const auto tile = [&shown]() -> const Tile& { return shown.msx().tiles[shown.selection().tile]; };
    const auto describe = [tile](Point pixel, int colour) {
        const int code = tile().characters[pixel.x / characterSide * 2 + pixel.y / characterSide];
        return tr("colour %1 · character %2").arg(msxColourText(colour)).arg(code);
    };
    return {
        .display = [&shown, tile] { return msxDisplay(tileColours(characterSet(shown.msx()), tile())); },
        .paint = [&shown](Project& project,
                          const Patch& patch) { return paintTile(project.msx, shown.selection().tile, patch); },
        .describe = describe,
        .block = {characterSide, characterSide},
        .blank = erasedColour,
    };
}

Surface TileWorkspace::characterSurface(int code) const {
    const MsxContent& content = document().msx();
    return {
        .display = [&content, code] { return msxDisplay(glyphColours(characterSet(content)[code])); },
        .paint = [code](Project& project, const Patch& patch) { return paintCharacter(project.msx, code, patch); },
        .describe = [](Point, int colour) { return tr("colour %1").arg(msxColourText(colour)); },
        .blank = erasedColour,
    };
}

void TileWorkspace::addTileFields() {
    const auto tile = [this](auto& project) -> auto& {
        return project.msx.tiles[document().selection().tile];
    };
    const auto quarter = [&](int index, const QString& label) {
        return tileForm_->makeNumber(
            fieldAt(
                document(), label, label, [=](auto& project) -> auto& { return tile(project).characters[index]; }),
            0, 255);
    };
    tileForm_->addText(fieldAt<std::string>(
        document(), tr("Name"), {}, [=](auto& project) -> auto& { return tile(project).name; }));
    tileForm_->addChoice(fieldAt(
                             document(), tr("Role"), tr("What the tile is to the player and the enemies"),
                             [=](auto& project) -> auto& { return tile(project).role; }),
                         roleNames());
    QSpinBox* topLeft = quarter(0, tr("Top-left character"));
    tileForm_->addPair(tr("Characters"), topLeft, quarter(2, tr("Top-right character")));
    QSpinBox* bottomLeft = quarter(1, tr("Bottom-left character"));
    tileForm_->addPair(" ", bottomLeft, quarter(3, tr("Bottom-right character")));
}

void TileWorkspace::addEnemyFields() {
    const QStringList facings{tr("Facing up"), tr("Facing right"), tr("Facing down"), tr("Facing left")};
    for (int type = 0; type < 2; ++type) {
        enemyForm_->addHeading(tr("Tiles of enemy type %1").arg(type + 1));
        const QString table = QString("ENEMY_TILE_NUMBER_TYPE%1").arg(type + 1);
        for (int facing = 0; facing < sizeOf(facings); ++facing) {
            const auto entry = [=](auto& project) -> auto& {
                return project.msx.enemyTiles[type][2 * facing + 1];
            };
            auto* picture = new QLabel;
            picture->setAlignment(Qt::AlignCenter);
            enemyForm_->addPair(facings[facing],
                                enemyForm_->makeNumber(fieldAt(document(), facings[facing], table, entry), 0, 255),
                                picture);
            enemyForm_->onRefresh([=, this] {
                TileImages tiles;
                tiles.update(document().msx());
                picture->setPixmap(thumbnail(tiles.tile(entry(document().project())), {32, 32}, devicePixelRatio()));
            });
        }
    }
}

void TileWorkspace::showSharing() {
    const MsxContent& content = document().msx();
    const Selection& selection = document().selection();
    unshare_->setEnabled(false);
    if (selection.character || content.tiles.empty()) {
        sharing_->setText(selection.character ? characterText(content, *selection.character) : QString());
        return;
    }
    const auto& codes = content.tiles[selection.tile].characters;
    std::set<int> others;
    bool repeats = false;
    for (int code : codes) {
        if (findCharacter(content, code) == nullptr)
            continue;
        std::ranges::copy(tilesUsing(content, code), std::inserter(others, others.end()));
        repeats = repeats || std::ranges::count(codes, code) > 1;
    }
    others.erase(selection.tile);
    unshare_->setEnabled(repeats || !others.empty());
    if (!others.empty())
        sharing_->setText(
            tr("Drawing here also changes the tiles that share its characters: %1.").arg(numberList(others)));
    else
        sharing_->setText(repeats ? tr("A character repeats within this tile, and so does what you draw.") : QString());
}

void TileWorkspace::showCharacters() {
    const MsxContent& content = document().msx();
    const auto paint = [this, &content, glyphs = characterSet(content)](QPainter& painter, QRect rect, int code) {
        const bool defined = findCharacter(content, code) != nullptr;
        const QRect box(rect.topLeft() + QPoint(1, 1), QSize(16, 16));
        if (font::reserves(code))
            painter.fillRect(rect, QColor(warningColour.red(), warningColour.green(), warningColour.blue(), 130));
        painter.fillRect(box, palette().dark());
        painter.setOpacity(defined ? 1 : 0.55);
        if (defined || font::reserves(code))
            painter.drawPixmap(box.topLeft(), thumbnail(toImage(msxDisplay(glyphColours(glyphs[code]))), box.size(),
                                                        devicePixelRatio()));
        painter.setOpacity(1);
    };
    characters_->setItems({256, paint, [&content](int code) { return characterText(content, code); }});
    characters_->setChosen(document().selection().character.value_or(-1));
    freeCodes_->setText(tr("Click a character to draw it on its own. The amber codes hold the font, and are never "
                           "given to new tiles. Free codes: %1.")
                            .arg(freeCharacterCodes(content).size()));
}

} // namespace lutin::gui
