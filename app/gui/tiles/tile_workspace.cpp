#include "app/gui/tiles/tile_workspace.hpp"

#include "app/gui/assets/asset_kinds.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/tiles/role_names.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/font.hpp"
#include "model/project/housekeeping.hpp"

#include <QPainter>
#include <QTabWidget>

#include <set>

namespace lutin::gui {
namespace {

template <class Numbers>
QString numberList(const Numbers& numbers) {
    QStringList words;
    for (int number : numbers)
        words.append(QString::number(number));
    return words.join(", ");
}

QString characterText(const MsxContent& content, int code) {
    QString text = TileWorkspace::tr("Character %1 (%2), %3")
                       .arg(code)
                       .arg(hexText(code, 2), usesText(characterUses(content)[code]));
    if (font::reserves(code))
        text += '\n' + TileWorkspace::tr("Reserved for the font of the title and the side panel");
    if (const auto tiles = tilesUsing(content, code); !tiles.empty())
        text += '\n' + TileWorkspace::tr("In tiles %1").arg(numberList(tiles));
    return text;
}

} // namespace

TileWorkspace::TileWorkspace(Document& document)
    : DrawingWorkspace(document, View::Tiles, tr("Tiles"), "tiles", tr("Tile canvas")), columns_(new QSpinBox),
      rows_(new QSpinBox), sharers_(new Picker(tr("Tiles that share characters"), 8, 38)),
      characters_(new Picker(tr("Characters"), 16, 18)), tileForm_(new Form(document)), enemyForm_(new Form(document)),
      sharing_(makeNote()), freeCodes_(makeNote()) {
    canvas().setHint(tr("There are no tiles yet. Press + above the list of tiles, or drop assembler source here."));
    setDrawingPage(makeBlockFields(), true);

    unshare_ = makeAction(this, tr("Give the Tile Its Own Characters"), "duplicate", {}, [this, &document] {
        document.tryEdit(unshare_->text(), [](Project& project, Selection& selection) {
            return unshareCharacters(project.msx, selection.tile);
        });
    });
    parts_.edits << makeSeparator(this) << unshare_;

    connect(sharers_, &Picker::picked, this, [this, &document](int index) {
        Selection selection = document.selection();
        selection.tile = sharingTiles_[index];
        selection.character.reset();
        document.select(selection);
    });
    connect(characters_, &Picker::picked, this,
            [&document](int code) { document.select(&Selection::character, code); });
    characters_->setDraggable();
    connect(characters_, &Picker::dropped, this, [&document](int from, int to) {
        document.tryEdit(tr("Swap Characters"), [=](Project& project, Selection& selection) {
            selection.character = to;
            return swapCharacters(project.msx, from, to);
        });
    });

    addTileFields();
    addEnemyFields();
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Tile settings"));
    tabs->addTab(makeColumn({tileForm_, sharing_, sharers_, makeTextButton(unshare_)}), tr("Tile"));
    tabs->addTab(makeColumn({characters_, freeCodes_}), tr("Characters"));
    tabs->addTab(makeColumn({enemyForm_}), tr("Enemies"));
    QWidget* top = packed(Qt::Vertical, {penPanel(), preview()});
    top->layout()->setContentsMargins(10, 4, 10, 4);
    top->layout()->setSpacing(5);
    parts_.sidePanel = packed(Qt::Vertical, {top, tabs}, tabs);
}

void TileWorkspace::refresh() {
    const bool showsCharacter = document().selection().character.has_value();
    const bool showsTile = !showsCharacter && !document().msx().tiles.empty();
    setSurface(showsCharacter || showsTile ? std::optional(surface()) : std::nullopt);
    tileForm_->refreshIf(showsTile);
    enemyForm_->refresh();
    showSharing();
    showCharacters();
}

TileBlock TileWorkspace::block() const {
    const Selection& selection = document().selection();
    return {selection.character.has_value(), selection.character.value_or(selection.tile), columns_->value(),
            rows_->value()};
}

Surface TileWorkspace::surface() const {
    const TileBlock shown = block();
    Surface surface = twoColourSurface(document().project(),
                                       [shown](const Project& project) { return blockRows(project.msx, shown); });
    surface.paint = [shown](Project& project, const Patch& patch) { return paintBlock(project.msx, shown, patch); };
    surface.describe = [this, shown](Point pixel) {
        const QString character = tr("character %1").arg(codeAt(document().msx(), shown, pixel));
        return shown.ofCharacters ? character : tr("tile %1, %2").arg(shown.memberAt(pixel)).arg(character);
    };
    return surface;
}

QWidget* TileWorkspace::makeBlockFields() {
    constexpr int largestBlock = 8;
    columns_->setAccessibleName(tr("Block columns"));
    rows_->setAccessibleName(tr("Block rows"));
    for (QSpinBox* side : {columns_, rows_}) {
        side->setRange(1, largestBlock);
        side->setMinimumWidth(52);
        connect(side, &QSpinBox::valueChanged, this, &TileWorkspace::refresh);
    }
    QLabel* note = makeNote(tr("This one and those that follow it, as one picture."));
    QWidget* fields = packed(Qt::Horizontal, {makeHeading(tr("Block")), columns_, new QLabel("×"), rows_, note}, note);
    fields->layout()->setContentsMargins(10, 4, 10, 4);
    fields->layout()->setSpacing(8);
    return fields;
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
            // A form puts a label at the top of a taller row.
            static_cast<QFormLayout*>(enemyForm_->layout())
                ->labelForField(picture->parentWidget())
                ->setMinimumHeight(32);
            enemyForm_->onRefresh([=, this] {
                const int tile = entry(document().project());
                const bool defined = tile < sizeOf(document().msx().tiles);
                picture->setPixmap(
                    thumbnail(defined ? tileAssets(document()).image(tile) : QImage(), {32, 32}, devicePixelRatio()));
            });
        }
    }
}

void TileWorkspace::showSharing() {
    const MsxContent& content = document().msx();
    const Selection& selection = document().selection();
    const bool showsTile = !selection.character && !content.tiles.empty();
    std::set<int> others;
    bool repeats = false;
    QStringList lines;
    if (showsTile) {
        const auto& codes = content.tiles[selection.tile].characters;
        for (int code : codes) {
            if (findCharacter(content, code) == nullptr)
                continue;
            std::ranges::copy(tilesUsing(content, code), std::inserter(others, others.end()));
            repeats = repeats || std::ranges::count(codes, code) > 1;
        }
        others.erase(selection.tile);
        lines << tr("Tile %1, %2.").arg(selection.tile).arg(usesText(tileUses(content)[selection.tile]));
    } else if (selection.character) {
        std::ranges::copy(tilesUsing(content, *selection.character), std::inserter(others, others.end()));
        lines << characterText(content, *selection.character);
    }
    if (repeats)
        lines << tr("A character repeats within it, and so does what you draw.");
    if (showsTile && !others.empty())
        lines << tr("Drawing here also changes these, which share its characters:");
    sharing_->setText(lines.join('\n'));
    unshare_->setEnabled(showsTile && (repeats || !others.empty()));

    sharingTiles_.assign(others.begin(), others.end());
    sharers_->setHidden(others.empty());
    const AssetKind tiles = tileAssets(document());
    const auto paint = [this, tiles](QPainter& painter, QRect rect, int index) {
        painter.drawPixmap(rect.topLeft() + QPoint(3, 3),
                           thumbnail(tiles.image(sharingTiles_[index]), {32, 32}, devicePixelRatio()));
    };
    sharers_->setItems({sizeOf(sharingTiles_), paint, [this, tiles](int index) {
                            return tiles.detail(sharingTiles_[index]) + ' ' + tiles.name(sharingTiles_[index]);
                        }});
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
            painter.drawPixmap(box.topLeft(), thumbnail(toImage(document().display(glyphColours(glyphs[code]))),
                                                        box.size(), devicePixelRatio()));
        painter.setOpacity(1);
    };
    characters_->setItems({256, paint, [&content](int code) { return characterText(content, code); }});
    characters_->setChosen(document().selection().character.value_or(-1));
    freeCodes_->setText(
        tr("Click a character to draw it, or drag it to another code. The amber codes hold the font, and are never "
           "given to new tiles. Free codes: %1.")
            .arg(freeCharacterCodes(content).size()));
}

} // namespace lutin::gui
