#include "app/gui/drawing/pen_panel.hpp"

#include "app/gui/drawing/mode_dialog.hpp"
#include "app/gui/widgets/msx_colours.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/hardware/palettes.hpp"
#include "model/project/pen_edits.hpp"

namespace lutin::gui {
namespace {

QString inkName(int number) {
    return toQt(localised(cpc::ink(number).name));
}

QString inkNumbers(int number) {
    const cpc::Ink& ink = cpc::ink(number);
    return PenPanel::tr("firmware %1 · hardware %2 (%3)")
        .arg(number)
        .arg(ink.hardwareNumber)
        .arg(hexText(ink.gateArrayByte(), 2));
}

QString inkText(int number) {
    return inkName(number) + " · " + inkNumbers(number);
}

} // namespace

PenPanel::PenPanel(PixelCanvas& canvas, Document& document)
    : canvas_(canvas), document_(document), menu_(new QMenu(document.isCpc() ? tr("Pens") : tr("Colours"), this)),
      pens_(new Picker(menu_->title(), 8, 28)), chosen_(makeNote()) {
    menu_->addActions(canvas.makePenActions());
    chosen_->setWordWrap(false);
    chosen_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&canvas, &PixelCanvas::pensChanged, this, &PenPanel::refresh);
    connect(pens_, &Picker::picked, this, [this](int pen, auto button) { canvas_.pick(lowByte(pen), button); });

    QList<QAction*> buttons = menu_->actions().first(1);
    if (document.isCpc())
        buttons << addCpcCommands();
    QList<QWidget*> rows{makeHeading(menu_->title(), buttons), pens_, chosen_};
    if (document.isCpc()) {
        rows[0]->layout()->addWidget(makeButton(mode_));
        rows << inks_;
    }
    packInto(this, Qt::Vertical, rows)->setSpacing(4);
}

QList<QAction*> PenPanel::addCpcCommands() {
    const auto left = [this] { return canvas_.pen(Qt::LeftButton); };
    const auto right = [this] { return canvas_.pen(Qt::RightButton); };
    inks_ = new Picker(tr("Inks"), 9, 20);
    connect(inks_, &Picker::picked, this, [=, this](int ink) {
        document_.edit(tr("Change Ink"), [&](Project& project) { project.cpc.inks[left()] = lowByte(ink); });
    });
    pens_->setDraggable();
    connect(pens_, &Picker::dropped, this, [this](int from, int to, Qt::KeyboardModifiers modifiers) {
        if (modifiers.testFlag(Qt::ControlModifier))
            mergeEverywhere(from, to);
        else
            swapEverywhere(from, to);
    });

    transparent_ = makeAction(this, tr("This Pen Is Transparent"), "transparent", {}, [=, this] {
        document_.edit(tr("Change Transparent Pen"), [&](Project& project) {
            auto& pen = project.cpc.transparentPen;
            pen = pen == left() ? std::nullopt : std::optional<int>(left());
        });
    });
    transparent_->setCheckable(true);
    transparent_->setIconVisibleInMenu(false);
    transparent_->setToolTip(tr("Make the chosen pen transparent, for masks"));
    mode_ = makeAction(this, tr("Change Mode…"), {}, {}, [this] { ModeDialog(document_, window()).exec(); });
    const auto mergeAlike = [this] {
        document_.tryEdit(tr("Merge Pens"), [](Project& project, Selection&) -> Result<> {
            if (mergePensOfOneInk(project) == 0)
                return failure("{}", tr("no two plain pens in use have the same ink").toStdString());
            return {};
        });
    };
    menu_->addActions(
        {makeSeparator(this), transparent_,
         makeAction(this, tr("Swap the Two Pens Everywhere"), {}, {}, [=, this] { swapEverywhere(left(), right()); }),
         makeAction(this, tr("Merge the Right Button's Pen into the Left's"), {}, {},
                    [=, this] { mergeEverywhere(right(), left()); }),
         makeAction(this, tr("Merge Pens of the Same Ink"), {}, {}, mergeAlike), makeSeparator(this), mode_});
    return {transparent_};
}

void PenPanel::swapEverywhere(int a, int b) {
    const int other = canvas_.pen(Qt::RightButton);
    if (!document_.tryEdit(tr("Swap Pens"), [=](Project& project, Selection&) { return swapPens(project, a, b); }))
        return;
    canvas_.pick(lowByte(b), Qt::LeftButton);
    if (other == b)
        canvas_.pick(lowByte(a), Qt::RightButton);
}

void PenPanel::mergeEverywhere(int from, int into) {
    document_.edit(tr("Merge Pens"), [=](Project& project) { mergePens(project.cpc, from, into); });
    canvas_.pick(lowByte(into), Qt::LeftButton);
}

QString PenPanel::penText(int pen) const {
    if (!document_.isCpc())
        return msxColourText(pen);
    const CpcContent& content = document_.cpc();
    QStringList lines{tr("Pen %1: %2").arg(pen).arg(inkText(content.inks[pen])),
                      tr("Pixels in the project: %L1").arg(penUses(content)[pen])};
    if (pen == content.transparentPen)
        lines << tr("Masks leave this pen out.");
    if (pen == content.rules.minePen)
        lines << tr("The engine knows mines by this pen.");
    lines << tr("Drag it onto another to swap them everywhere, or with Ctrl to merge them.");
    return lines.join('\n');
}

void PenPanel::refresh() {
    const Palette palette = document_.display({}).palette;
    const int left = canvas_.pen(Qt::LeftButton);
    std::vector<QColor> colours(palette.begin(), palette.begin() + canvas_.valueCount());
    if (const auto pen = document_.isCpc() ? document_.cpc().transparentPen : 0)
        colours[*pen].setAlpha(0);
    pens_->setColours(colours, true, [this](int pen) { return penText(pen); });
    pens_->setChosen(left, canvas_.pen(Qt::RightButton));
    if (!document_.isCpc()) {
        chosen_->setText(
            tr("Left button: %1\nRight button: %2").arg(penText(left), penText(canvas_.pen(Qt::RightButton))));
        return;
    }
    const CpcContent& content = document_.cpc();
    colours.resize(cpc::inkCount);
    for (int number = 0; number < cpc::inkCount; ++number)
        colours[number] = cpc::shownColour(number, static_cast<cpc::Monitor>(document_.colourView()));
    inks_->setColours(colours, true, inkText);
    inks_->setChosen(content.inks[left]);
    chosen_->setText(tr("Ink of pen %1: %2").arg(left).arg(inkName(content.inks[left])) + '\n' +
                     inkNumbers(content.inks[left]));
    transparent_->setChecked(content.transparentPen == left);
    mode_->setIconText(tr("Mode %1").arg(content.mode));
    mode_->setToolTip(tr("Change the project's mode"));
}

} // namespace lutin::gui
