#include "app/gui/level/terrain_panel.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/base/limits.hpp"
#include "model/project/maps.hpp"

#include <QPainter>

namespace lutin::gui {
namespace {

constexpr int slotColumns = 7;
constexpr int slotRows = 4;
constexpr int noSlot = -1;

/// The slots as they would lie in a picture: a block, a column, a row, a lone cell, and the corners round a hole.
constexpr std::array<int, slotColumns * slotRows> slotLayout{
    6, 14, 12, 4, noSlot, 19,     18,     //
    7, 15, 13, 5, noSlot, 17,     16,     //
    3, 11, 9,  1, noSlot, noSlot, noSlot, //
    2, 10, 8,  0, noSlot, noSlot, noSlot,
};

} // namespace

TerrainPanel::TerrainPanel(Document& document, const TileSet& tiles, std::function<Grid()> stamp)
    : document_(document), tiles_(tiles), stamp_(std::move(stamp)), list_(new QComboBox), form_(new Form(document)),
      slots_(new Picker(tr("Terrain slots"), slotColumns, 34)), note_(makeNote()) {
    QAction* add = makeAction(this, tr("New Terrain"), "add", {}, [this] {
        document_.tryEdit(tr("New Terrain"), [this](Project& project, Selection&) -> Result<> {
            auto& terrains = terrainsOf(project);
            if (sizeOf(terrains) >= limits::tiles)
                return failure("{}", tr("a project holds at most %1 terrains").arg(limits::tiles).toStdString());
            index_ = sizeOf(terrains);
            terrains.push_back({tr("terrain %1").arg(index_ + 1).toStdString(), ofCharacters_});
            return {};
        });
        emit chosen();
    });
    remove_ = makeAction(this, tr("Delete Terrain"), "delete", {}, [this] {
        document_.edit(tr("Delete Terrain"),
                       [this](Project& project) { terrainsOf(project).erase(terrainsOf(project).begin() + index_); });
    });
    list_->setAccessibleName(tr("Terrains"));
    list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(tr("Terrain"), list_);
    form_->addText(fieldAt<std::string>(
        document, tr("Its name"), {}, [this](auto& project) -> auto& { return terrainsOf(project)[index_].name; }));
    slots_->setFixedWidth(slotColumns * 34);
    packInto(this, Qt::Vertical, {makeHeading(tr("Terrains"), {add, remove_}), form_, slots_, note_})->setSpacing(5);
    connect(slots_, &Picker::picked, this, &TerrainPanel::assign);
    connect(list_, &QComboBox::activated, this, [this](int row) {
        index_ = list_->itemData(row).toInt();
        refresh(ofCharacters_);
        emit chosen();
    });
}

const Terrain* TerrainPanel::terrain() const {
    const auto& terrains = terrainsOf(document_.project());
    return index_ >= 0 && index_ < sizeOf(terrains) ? &terrains[index_] : nullptr;
}

void TerrainPanel::refresh(bool ofCharacters) {
    ofCharacters_ = ofCharacters;
    const auto& terrains = terrainsOf(document_.project());
    list_->clear();
    for (int index = 0; index < sizeOf(terrains); ++index)
        if (terrains[index].ofCharacters == ofCharacters)
            list_->addItem(toQt(terrains[index].name), index);
    list_->setCurrentIndex(std::max(list_->findData(index_), 0));
    const bool exists = list_->count() > 0;
    index_ = exists ? list_->currentData().toInt() : -1;
    form_->refreshIf(exists);
    remove_->setEnabled(exists);
    slots_->setVisible(exists);
    slots_->setItems({sizeOf(slotLayout),
                      [this](QPainter& painter, QRect rect, int place) { paintSlot(painter, rect, place); },
                      [this](int place) { return slotText(place); }});
    note_->setText(exists ? tr("Pick a tile or a block of tiles, then click its slot; a right click clears. An empty "
                               "slot borrows from the most similar one.")
                          : tr("A terrain picks edge and corner tiles by itself as you paint."));
}

void TerrainPanel::assign(int place, Qt::MouseButton button) {
    const bool clears = button == Qt::RightButton;
    const Grid stamp = clears ? Grid(1, 1) : stamp_();
    const Point corner{place % slotColumns, place / slotColumns};
    document_.edit(tr("Change Terrain"), [&](Project& project) {
        for (int y = 0; y < std::min(stamp.height(), slotRows - corner.y); ++y)
            for (int x = 0; x < std::min(stamp.width(), slotColumns - corner.x); ++x)
                if (const int slot = slotLayout[place + y * slotColumns + x]; slot != noSlot)
                    terrainsOf(project)[index_].tiles[slot] = clears ? Terrain::unset : stamp.at(x, y);
    });
    emit chosen();
}

QString TerrainPanel::slotText(int place) const {
    const int slot = slotLayout[place];
    if (slot == noSlot || terrain() == nullptr)
        return {};
    const int tile = terrain()->tiles[slot];
    return tile == Terrain::unset ? tr("An empty slot") : tiles_.name(tile);
}

void TerrainPanel::paintSlot(QPainter& painter, QRect rect, int place) const {
    const int slot = slotLayout[place];
    if (slot == noSlot || terrain() == nullptr)
        return;
    rect.adjust(1, 1, -1, -1);
    if (const int tile = terrain()->tiles[slot]; tile != Terrain::unset)
        return painter.drawImage(rect, tiles_.tile(tile));
    const int margin = rect.width() / 4;
    const auto inset = [&](int side) { return slot >= Terrain::firstCorner || (slot & side) != 0 ? 0 : margin; };
    painter.fillRect(rect, palette().dark());
    painter.fillRect(
        rect.adjusted(inset(Terrain::left), inset(Terrain::up), -inset(Terrain::right), -inset(Terrain::down)),
        QColor(128, 128, 140, 110));
    if (const int corner = slot - Terrain::firstCorner; corner >= 0)
        painter.fillRect(rect.x() + corner % 2 * (rect.width() - margin),
                         rect.y() + corner / 2 * (rect.height() - margin), margin, margin, palette().dark());
}

} // namespace lutin::gui
