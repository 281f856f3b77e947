#include "app/gui/sprites/sprite_workspace.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/widgets/switches.hpp"
#include "model/base/limits.hpp"
#include "model/paint/inks.hpp"
#include "model/project/art_edits.hpp"
#include "model/project/pictures.hpp"
#include "model/project/player_edits.hpp"

#include <numeric>

namespace lutin::gui {
namespace {

/// The pens that are being drawn, which must exist and must not be the player's.
template <class AnyProject>
auto& selectedPens(AnyProject& project, const Selection& selection) {
    if (selection.picture == Part::Sprites)
        return spritesOf(project)[selection.sprite].frames[selection.frame].pens;
    return selection.picture == Part::Missile ? project.cpc.missile : project.cpc.mine;
}

/// Those pens, and the frames that must keep their size.
std::vector<Grid*> selectedFrames(Project& project, const Selection& selection) {
    if (selection.picture != Part::Sprites)
        return {&selectedPens(project, selection)};
    std::vector<Grid*> frames;
    for (Frame& frame : spritesOf(project)[selection.sprite].frames)
        frames.push_back(&frame.pens);
    return frames;
}

void resizeSelected(Project& project, const Selection& selection, Point size) {
    for (Grid* pens : selectedFrames(project, selection))
        *pens = resized(*pens, size, clearPen(project));
}

/// A bit for each pixel that is in `colour`.
Grid colourBits(const Grid& colours, int colour) {
    Grid bits((colours.width() + 7) / 8, colours.height());
    for (int y = 0; y < colours.height(); ++y)
        for (int x = 0; x < colours.width(); ++x)
            if (colour != 0 && colours.at(x, y) == colour)
                bits.writableRow(y)[x / 8] |= lowByte(0x80 >> x % 8);
    return bits;
}

} // namespace

SpriteWorkspace::SpriteWorkspace(Document& document)
    : DrawingWorkspace(document, View::Sprites, tr("Sprites"), "sprites", tr("Sprite canvas")),
      spriteForm_(new Form(document)), sizeForm_(new Form(document)),
      trim_(makeAction(this, tr("Trim Empty Right Columns and Bottom Rows"), "trim", {}, [this] { trim(); })) {
    canvas().setHint(tr("There are no sprites yet. Press + above the list of sprites, or drop a picture here."));
    auto* frames = new AssetList(document, frameAssets(document), AssetList::Style::Strip);
    frames_ = frames;
    setDrawingPage(frames, true);
    addAid(tr("Onion Skin"), "onion", Qt::Key_F3, &PixelCanvas::Aids::onionSkin);

    QAction* play = makeSwitch(this, tr("Animate the Preview"), "play", {Qt::Key_A}, true,
                               [this](bool on) { preview()->setPlaying(on); });
    addSubmenu(tr("Frames"), frames->commands()
                                 << makeSeparator(this)
                                 << makeAction(this, tr("Previous Frame"), {}, {Qt::Key_Comma},
                                               [this] { stepFrame(-1); })
                                 << makeAction(this, tr("Next Frame"), {}, {Qt::Key_Period}, [this] { stepFrame(1); })
                                 << play);
    parts_.edits << makeSeparator(this) << trim_;

    addSizeFields();
    addSpriteFields();
    QWidget* heading = makeHeading({}, {trim_, play});
    title_ = heading->findChild<QLabel*>();
    QList<QWidget*> panel{penPanel(), heading, preview(), sizeForm_, spriteForm_};
    if (document.isCpc()) {
        tableForm_ = new Form(document);
        addTableFields();
        panel << tableForm_;
    } else {
        layers_ = new LayersPanel(canvas(), document);
        parts_.edits << layers_->dropEmptyAction();
        panel << layers_;
        connect(&canvas(), &PixelCanvas::pensChanged, this, &SpriteWorkspace::refresh);
    }
    parts_.sidePanel = makeColumn(panel);
}

void SpriteWorkspace::refresh() {
    const Part picture = document().selection().picture;
    const bool isSprite = picture == Part::Sprites && !spritesOf(document().project()).empty();
    const bool exists = isSprite || picture != Part::Sprites;
    setSurface(exists ? std::optional(surface()) : std::nullopt);
    frames_->setVisible(isSprite);
    title_->setText(pictureTitle());
    trim_->setEnabled(exists && picture != Part::Player);
    sizeForm_->refreshIf(trim_->isEnabled());
    spriteForm_->refreshIf(isSprite);
    if (tableForm_ != nullptr)
        tableForm_->refresh();
    if (layers_ != nullptr)
        layers_->refresh();
}

QString SpriteWorkspace::pictureTitle() const {
    switch (document().selection().picture) {
    case Part::Missile:
        return tr("Missile");
    case Part::Mine:
        return tr("Mine");
    case Part::Player:
        return tr("Player, %1").arg(poseAssets(document()).name(document().selection().frame));
    default:
        return tr("Sprite");
    }
}

Surface SpriteWorkspace::surface() const {
    const Project& shown = document().project();
    const Selection selection = document().selection();
    if (selection.picture == Part::Player) {
        const int pose = selection.frame;
        Surface surface = msxSurface([pose](const Project& project) { return poseColours(project.msx, pose); });
        surface.paint = [pose](Project& project, const Patch& patch) {
            return paintPoseColours(project.msx, pose, patch);
        };
        return surface;
    }
    const auto pens = [selection](const Project& project) { return selectedPens(project, selection); };
    Surface surface = document().isCpc() ? cpcSurface(shown, pens) : msxSurface(pens);
    surface.paint = [selection](Project& project, const Patch& patch) {
        paintCells(selectedPens(project, selection), patch);
        return Result<>();
    };
    if (selection.picture == Part::Sprites)
        surface.sprite = [&shown, index = selection.sprite]() -> const Sprite& { return spritesOf(shown)[index]; };
    surface.blank = clearPen(shown);
    surface.isSprite = true;
    return surface;
}

Surface SpriteWorkspace::msxSurface(const std::function<Grid(const Project&)>& colours) const {
    const int colour = canvas().pen(Qt::LeftButton);
    return {.pixels = colours,
            .bytes = [this, colours, colour] { return colourBits(colours(document().project()), colour); },
            .bytesTitle = tr("Bits of colour %1").arg(colour),
            .isSprite = true};
}

void SpriteWorkspace::stepFrame(int step) {
    const Selection& selection = document().selection();
    if (const int count = selection.picture == Part::Player ? playerPoses : frameAssets(document()).count(); count > 0)
        document().select(&Selection::frame, wrap(selection.frame + step, count));
}

void SpriteWorkspace::trim() {
    document().edit(tr("Trim"), [this](Project& project) {
        std::vector<Grid> frames;
        for (const Grid* pens : selectedFrames(project, document().selection()))
            frames.push_back(*pens);
        resizeSelected(project, document().selection(), trimmedSize(project, frames));
    });
}

void SpriteWorkspace::addSizeFields() {
    const Selection& selection = document().selection();
    const auto pens = [this, &selection]() -> const Grid& { return selectedPens(document().project(), selection); };
    const auto setWidth = [pens, &selection](Project& project, int value) {
        resizeSelected(project, selection, {value, pens().height()});
    };
    const auto setHeight = [pens, &selection](Project& project, int value) {
        resizeSelected(project, selection, {pens().width(), value});
    };
    QSpinBox* width = sizeForm_->makeNumber(
        {tr("Width"), tr("Width in pixels"), [=] { return pens().width(); }, setWidth}, 1, limits::msxSpriteSide);
    QSpinBox* height =
        sizeForm_->makeNumber({tr("Height"), tr("Height in lines"), [=] { return pens().height(); }, setHeight}, 1,
                              document().isCpc() ? cpc::screenLines : limits::msxSpriteSide);
    width->setSuffix(tr(" wide"));
    height->setSuffix(tr(" tall"));
    sizeForm_->addPair(tr("Size"), width, height);
    sizeForm_->onRefresh([=, this, &selection] {
        if (document().isCpc())
            width->setMaximum(cpc::screenWidth(document().cpc().mode));
        width->setSingleStep(groupWidth(document().project()));
        width->setValue(pens().width());
        const bool isMissile = selection.picture == Part::Missile;
        const bool isShot = isMissile || selection.picture == Part::Mine;
        width->setToolTip(isShot
                              ? tr("Width in pixels. %1 is the same in bytes").arg(isMissile ? "LONGMISS" : "LONGMINE")
                              : tr("Width in pixels"));
        height->setToolTip(isShot ? tr("%1: height in lines").arg(isMissile ? "HAUTMISS" : "HAUTMINE")
                                  : tr("Height in lines"));
    });
}

void SpriteWorkspace::addSpriteFields() {
    const auto sprite = [this](auto& project) -> auto& {
        return spritesOf(project)[document().selection().sprite];
    };
    spriteForm_->addText(fieldAt<std::string>(
        document(), tr("Name"), {}, [=](auto& project) -> auto& { return sprite(project).name; }));
    spriteForm_->addNumber(fieldAt(
                               document(), tr("Frame lasts"),
                               document().isCpc() ? tr("Invader passes for which an animated invader shows this frame")
                                                  : tr("Exported with the frame. The preview plays 25 to the second"),
                               [ =, this ](auto& project) -> auto& {
                                   return sprite(project).frames[document().selection().frame].duration;
                               }),
                           1, 255);
    spriteForm_->addSwitch(fieldAt(
        document(), tr("Play frames back and forth"),
        {}, [=](auto& project) -> auto& { return sprite(project).pingPong; }));
    if (!document().isCpc())
        return;
    const auto pictures = [this] {
        const int index = document().selection().sprite;
        std::vector<int> numbers(document().cpc().sprites[index].frames.size());
        std::iota(numbers.begin(), numbers.end(), pictureNumber(document().cpc(), {index, 0}));
        return numbers;
    };
    spriteForm_->addSwitch(
        {tr("Use as the explosion"), tr("Invaders explode through these frames, and then back again"),
         [=, this] { return document().cpc().explosion == pictures() ? 1 : 0; },
         [=](Project& project, int on) { project.cpc.explosion = on != 0 ? pictures() : std::vector<int>(); }});
}

void SpriteWorkspace::addTableFields() {
    tableForm_->addHeading(tr("Sprite table"));
    auto* count = new QLabel;
    count->setToolTip(tr("NBSPT: each frame of each sprite has a number in the table"));
    tableForm_->addRow(tr("Pictures"), count);
    tableForm_->onRefresh([this, count] { count->setNum(pictureCount(document().cpc())); });
    tableForm_->addChoice(fieldAt(
                              document(), tr("Intervals"),
                              tr("Fixed exports every sprite at the largest size; variable gives each its own"),
                              [](auto& project) -> auto& { return project.cpc.intervals; }),
                          {tr("fixed"), tr("variable")});
    tableForm_
        ->addNumber(fieldAt(
                        document(), tr("Budget"), tr("The room that your program has for the sprite table"),
                        [](auto& project) -> auto& { return project.cpc.spriteBudget; }),
                    1, 0xFFFF)
        ->setSuffix(tr(" bytes"));
    tableForm_
        ->addPictureList(fieldAt<std::vector<int>>(
            document(), tr("Explosion"),
            tr("TABLEXP, NUMEXPLO: the explosion's NBEXPLO sprite numbers, from the smallest to the largest"),
            [](auto& project) -> auto& { return project.cpc.explosion; }))
        ->setPlaceholderText(tr("sprite numbers"));
}

} // namespace lutin::gui
