#include "app/gui/sprites/player_workspace.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/msx_colours.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/player_edits.hpp"

namespace lutin::gui {
namespace {

QString layerText(int pen) {
    return pen == 0 ? PlayerWorkspace::tr("clear") : PlayerWorkspace::tr("layer %1").arg(pen);
}

} // namespace

PlayerWorkspace::PlayerWorkspace(Document& document)
    : Workspace(document, View::Sprites, tr("Sprites"), "sprites"), layers_(new Picker(tr("Layers"), 8, 28)),
      colours_(makeMsxColourPicker(tr("Layer colour"))), cost_(makeNote()) {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    canvas_ = new PixelCanvas(tr("Sprite canvas"), document, *toolBox);
    canvas_->setSurface(Surface{
        .display = [&document] { return poseDisplay(document.msx(), document.selection().frame); },
        .paint =
            [&document](Project& project, const Patch& patch) {
                for (const Run& run : patch.shape)
                    for (int x = run.left; x <= run.right; ++x)
                        paintPose(project.msx, document.selection().frame, {{run.y, x, x}}, patch.at(x, run.y));
                return Result<>();
            },
        .describe = [](Point, int pen) { return layerText(pen); },
        .block = {8, 8},
    });
    setCanvasPage(toolBox, canvas_);

    QAction* add = makeAction(this, tr("New Layer"), "add", {Qt::SHIFT | Qt::Key_N}, [this] { addLayer(); });
    removeLayer_ = makeAction(this, tr("Delete Layer"), "delete", {}, [this, &document] {
        document.tryEdit(tr("Delete Layer"),
                         [this](Project& project, Selection&) { return removePlayerLayer(project.msx, layer()); });
    });
    const auto stepper = [&document](int step) {
        return [&document, step] {
            document.select(&Selection::frame, (document.selection().frame + step) % playerPoses);
        };
    };
    parts_.tools << makeSeparator(this) << canvas_->makePenActions() << makeSeparator(this) << add << removeLayer_
                 << makeAction(this, tr("Previous Pose"), {}, {Qt::Key_Comma}, stepper(playerPoses - 1))
                 << makeAction(this, tr("Next Pose"), {}, {Qt::Key_Period}, stepper(1));

    connect(canvas_, &PixelCanvas::pensChanged, this, &PlayerWorkspace::refresh);
    connect(layers_, &Picker::picked, this, [this](int pen, auto button) { canvas_->pick(lowByte(pen), button); });
    connect(colours_, &Picker::picked, this, [this, &document](int colour) {
        document.edit(tr("Change Layer Colour"),
                      [&](Project& project) { project.msx.playerColours[layer()] = lowByte(colour); });
    });
    parts_.sidePanel = makeColumn({makeHeading(tr("Layers"), {add, removeLayer_}), layers_, cost_,
                                   makeHeading(tr("The chosen layer's colour")), colours_, makeHeading(tr("Preview")),
                                   new Preview(*canvas_, document)});
}

void PlayerWorkspace::refresh() {
    const Bytes& colours = document().msx().playerColours;
    const Palette palette = canvas_->display().palette;
    canvas_->setPenCount(sizeOf(colours) + 1);
    canvas_->update();
    layers_->setColours({palette.begin(), palette.begin() + sizeOf(colours) + 1}, true, layerText);
    layers_->setChosen(canvas_->pen(Qt::LeftButton), canvas_->pen(Qt::RightButton));
    colours_->setEnabled(layer() >= 0);
    colours_->setChosen(layer() >= 0 ? colours[layer()] : -1);
    removeLayer_->setEnabled(layer() >= 0);
    cost_->setText(
        tr("Each layer is a hardware sprite of one colour. The player takes %1 of the %2 that a line can show.")
            .arg(colours.size())
            .arg(tms9918::spritesPerLine));
}

void PlayerWorkspace::addLayer() {
    const Bytes& used = document().msx().playerColours;
    std::uint8_t colour = 7;
    while (std::ranges::count(used, colour) > 0)
        ++colour;
    if (document().tryEdit(tr("New Layer"),
                           [=](Project& project, Selection&) { return addPlayerLayer(project.msx, colour); }))
        canvas_->pick(lowByte(sizeOf(document().msx().playerColours)), Qt::LeftButton);
}

} // namespace lutin::gui
