#include "app/gui/sprites/sprite_workspace.hpp"

#include "app/gui/assets/asset_list.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/paint/inks.hpp"

namespace lutin::gui {
namespace {

/// The pens that are being drawn, which must exist.
template <class AnyProject>
auto& selectedPens(AnyProject& project, const Selection& selection) {
    if (selection.picture == Part::Sprites)
        return project.cpc.sprites[selection.sprite].frames[selection.frame].pens;
    return selection.picture == Part::Missile ? project.cpc.missile : project.cpc.mine;
}

void resizeSelected(Project& project, const Selection& selection, int width, int height) {
    const auto resize = [&](Grid& pens) { pens = pens.cut({}, width, height); };
    if (selection.picture != Part::Sprites)
        resize(selectedPens(project, selection));
    else
        for (Frame& frame : project.cpc.sprites[selection.sprite].frames)
            resize(frame.pens);
}

QString inkText(int number) {
    const cpc::Ink& ink = cpc::ink(number);
    return SpriteWorkspace::tr("%1 (firmware %2, hardware %3)")
        .arg(toQt(ink.name))
        .arg(number)
        .arg(hexText(ink.gateArrayByte(), 2));
}

} // namespace

SpriteWorkspace::SpriteWorkspace(Document& document)
    : Workspace(document, View::Sprites, tr("Sprites"), "sprites"), pens_(new Picker(tr("Pens"), 8, 28)),
      inks_(new Picker(tr("Inks"), 9, 19)), spriteForm_(new Form(document)), sizeForm_(new Form(document)),
      tableForm_(new Form(document)) {
    auto* toolBox = new ToolBox;
    toolBox->addPaintTools();
    canvas_ = new PixelCanvas(tr("Sprite canvas"), document, *toolBox);
    canvas_->setHint(tr("There are no sprites yet. Press + above the list of sprites, or drop a picture here."));
    auto* frames = new AssetList(document, frameAssets(document), AssetList::Style::Strip);
    frames_ = frames;
    setCanvasPage(toolBox, canvas_, frames);

    const auto stepper = [&document](int step) {
        return [&document, step] {
            if (const int count = frameAssets(document).count(); count > 0)
                document.select(&Selection::frame, (document.selection().frame + count + step) % count);
        };
    };
    const auto penActions = canvas_->makePenActions();
    parts_.tools << makeSeparator(this) << penActions << makeSeparator(this) << frames->commands().first(3)
                 << makeAction(this, tr("Previous Frame"), {}, {Qt::Key_Comma}, stepper(-1))
                 << makeAction(this, tr("Next Frame"), {}, {Qt::Key_Period}, stepper(1));

    std::vector<QColor> inks;
    inks.reserve(cpc::inkCount);
    for (int number = 0; number < cpc::inkCount; ++number)
        inks.emplace_back(cpc::ink(number).ideal);
    inks_->setColours(inks, false, inkText);
    connect(canvas_, &PixelCanvas::pensChanged, this, &SpriteWorkspace::showPens);
    connect(pens_, &Picker::picked, this, [this](int pen, auto button) { canvas_->pick(lowByte(pen), button); });
    connect(inks_, &Picker::picked, this, [this, &document](int ink) {
        document.edit(tr("Change Ink"),
                      [&](Project& project) { project.cpc.inks[canvas_->pen(Qt::LeftButton)] = lowByte(ink); });
    });

    addSpriteFields();
    addSizeFields();
    addTableFields();
    parts_.sidePanel =
        makeColumn({makeHeading(tr("Pens"), penActions.first(1)), pens_, makeNote(tr("The chosen pen's ink")), inks_,
                    makeHeading(tr("Picture")), new Preview(*canvas_, document), sizeForm_, spriteForm_, tableForm_});
}

void SpriteWorkspace::refresh() {
    const bool isSprite = document().selection().picture == Part::Sprites;
    const bool exists = !isSprite || !document().cpc().sprites.empty();
    canvas_->setPenCount(cpc::penCount(document().cpc().mode));
    canvas_->setSurface(exists ? std::optional(surface()) : std::nullopt);
    frames_->setEnabled(isSprite && exists);
    sizeForm_->refreshIf(exists);
    spriteForm_->refreshIf(isSprite && exists);
    tableForm_->refresh();
    showPens();
}

Surface SpriteWorkspace::surface() const {
    const Document& shown = document();
    const auto describe = [&shown](Point pixel, int pen) {
        const int mode = shown.cpc().mode;
        const int perByte = cpc::pixelsPerByte(mode);
        const Grid& pens = selectedPens(shown.project(), shown.selection());
        const Grid byte = cpc::pack(pens.cut({pixel.x / perByte * perByte, pixel.y}, perByte, 1), mode);
        return tr("pen %1 · byte %2").arg(pen).arg(hexText(byte.at(0, 0), 2));
    };
    return {
        .display = [&shown] { return cpcDisplay(shown.cpc(), selectedPens(shown.project(), shown.selection())); },
        .paint =
            [&shown](Project& project, const Patch& patch) {
                paintCells(selectedPens(project, shown.selection()), patch);
                return Result<>();
            },
        .describe = describe,
    };
}

void SpriteWorkspace::addSizeFields() {
    const Selection& selection = document().selection();
    const auto pens = [this, &selection]() -> const Grid& { return selectedPens(document().project(), selection); };
    QSpinBox* width = sizeForm_->makeNumber({tr("Width"), tr("Width in pixels"), [=] { return pens().width(); },
                                             [pens, &selection](Project& project, int value) {
                                                 resizeSelected(project, selection, value, pens().height());
                                             }},
                                            1, cpc::screenWidth(document().cpc().mode));
    width->setSingleStep(cpc::pixelsPerByte(document().cpc().mode));
    QSpinBox* height = sizeForm_->makeNumber({tr("Height"), tr("Height in lines"), [=] { return pens().height(); },
                                              [pens, &selection](Project& project, int value) {
                                                  resizeSelected(project, selection, pens().width(), value);
                                              }},
                                             1, cpc::screenLines);
    sizeForm_->addPair(tr("Size"), width, height);
}

void SpriteWorkspace::addSpriteFields() {
    const auto sprite = [this](auto& project) -> auto& {
        return project.cpc.sprites[document().selection().sprite];
    };
    spriteForm_->addText(fieldAt<std::string>(
        document(), tr("Name"), {}, [=](auto& project) -> auto& { return sprite(project).name; }));
    spriteForm_->addNumber(fieldAt(
                               document(), tr("Frame lasts"),
                               tr("Invader passes for which an animated invader shows this frame"),
                               [ =, this ](auto& project) -> auto& {
                                   return sprite(project).frames[document().selection().frame].duration;
                               }),
                           1, 255);
    spriteForm_->addSwitch(fieldAt(
        document(), tr("Play frames back and forth"),
        {}, [=](auto& project) -> auto& { return sprite(project).pingPong; }));
}

void SpriteWorkspace::addTableFields() {
    tableForm_->addHeading(tr("Sprite table"));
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
            tr("TABLEXP: the explosion's sprite numbers, from the smallest to the largest"),
            [](auto& project) -> auto& { return project.cpc.explosion; }))
        ->setPlaceholderText(tr("sprite numbers"));
}

void SpriteWorkspace::showPens() {
    const CpcContent& content = document().cpc();
    const Palette palette = cpc::idealPalette(content.inks);
    pens_->setColours({palette.begin(), palette.begin() + cpc::penCount(content.mode)}, true, [&content](int pen) {
        const QString text = tr("Pen %1: %2").arg(pen).arg(inkText(content.inks[pen]));
        return pen == content.rules.minePen ? tr("%1\nThe engine knows mines by this pen.").arg(text) : text;
    });
    pens_->setChosen(canvas_->pen(Qt::LeftButton), canvas_->pen(Qt::RightButton));
    inks_->setChosen(content.inks[canvas_->pen(Qt::LeftButton)]);
}

} // namespace lutin::gui
