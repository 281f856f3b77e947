#include "app/gui/sprites/layers_panel.hpp"

#include "app/gui/look/images.hpp"
#include "app/gui/look/theme.hpp"
#include "app/gui/widgets/msx_colours.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/paint/inks.hpp"
#include "model/project/player_edits.hpp"

#include <QPainter>

namespace lutin::gui {

LayersPanel::LayersPanel(PixelCanvas& canvas, Document& document)
    : canvas_(canvas), document_(document), layers_(new Picker(tr("Hardware sprites"), 8, 38)), cost_(makeNote()),
      dropEmpty_(makeAction(this, tr("Drop the Player's Empty Layers"), "delete", {}, [this] {
          document_.edit(dropEmpty_->text(), [](Project& project) { dropEmptyLayers(project.msx); });
      })) {
    cost_->setAccessibleName(tr("Cost"));
    packInto(this, Qt::Vertical, {makeHeading(tr("Hardware sprites"), {dropEmpty_}), layers_, cost_})->setSpacing(4);
    connect(layers_, &Picker::picked, this, &LayersPanel::choose);
}

void LayersPanel::choose(int layer, Qt::MouseButton button) {
    if (button == Qt::LeftButton || !showsPlayer())
        canvas_.pick(sprites_[layer].colour, button);
    else
        document_.edit(tr("Change Layer Colour"),
                       [&](Project& project) { project.msx.playerColours[layer] = canvas_.pen(Qt::LeftButton); });
}

void LayersPanel::refresh() {
    constexpr int mostShown = 16;
    const Grid pixels = canvas_.cells();
    sprites_ =
        showsPlayer() ? poseLayers(document_.msx(), document_.selection().frame) : splitIntoHardwareSprites(pixels);
    const auto paint = [this](QPainter& painter, QRect rect, int index) {
        Display display{layerPens({&sprites_[index].pattern, 1}), {0x2C2C34}};
        display.palette[1] = document_.display({}).palette[sprites_[index].colour];
        painter.drawPixmap(rect.topLeft() + QPoint(3, 3), thumbnail(toImage(display), {32, 32}, devicePixelRatio()));
    };
    const auto describe = [this](int index) {
        const HardwareSprite& sprite = sprites_[index];
        const QString colour = tr("Colour %1").arg(msxColourText(sprite.colour));
        return showsPlayer() ? tr("%1\nA right click gives this layer the chosen colour, in every pose.").arg(colour)
                             : tr("%1, at x %2, y %3").arg(colour).arg(sprite.offset.x).arg(sprite.offset.y);
    };
    layers_->setItems({std::min(sizeOf(sprites_), mostShown), paint, describe});
    layers_->setHidden(sprites_.empty());

    const int worst = std::ranges::max(spritesOnEachLine(sprites_, pixels.height()));
    const bool tooMany = worst > tms9918::spritesPerLine;
    const QString cost = tooMany ? tr("%1 in all, and up to %2 on a line. A line shows only %3, so some would vanish.")
                                 : tr("%1 in all, and up to %2 on a line, of the %3 that it can show.");
    cost_->setText(cost.arg(sprites_.size()).arg(worst).arg(tms9918::spritesPerLine));
    cost_->setForegroundRole(tooMany ? QPalette::WindowText : QPalette::PlaceholderText);
    cost_->setStyleSheet(tooMany ? "color: " + errorColour.name() : QString());
    MsxContent tidy = document_.msx();
    dropEmptyLayers(tidy);
    dropEmpty_->setEnabled(showsPlayer() && tidy.playerColours != document_.msx().playerColours);
}

} // namespace lutin::gui
