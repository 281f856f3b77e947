#include "app/gui/level/arena_page.hpp"

#include "app/gui/level/level_tables.hpp"
#include "app/gui/level/parameter_fields.hpp"
#include "exporters/assembler/source_reader.hpp"
#include "model/base/limits.hpp"
#include "model/project/arena_edits.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace lutin::gui {
namespace {

Result<> addKind(Project& project, Selection& selection) {
    auto& kinds = project.cpc.kinds;
    if (sizeOf(kinds) >= limits::kinds)
        return failure("{}", ArenaPage::tr("a project holds at most %1 kinds").arg(limits::kinds).toStdString());
    selection.kind = sizeOf(kinds);
    kinds.push_back({.name = ArenaPage::tr("kind %1").arg(selection.kind + 1).toStdString()});
    return {};
}

} // namespace

ArenaPage::ArenaPage(Document& document) : LevelPage(document), arrange_(new ArrangeBar(document)) {
    auto* toolBox = new ToolBox;
    toolBox->addTool(Tool::Move, tr("Select and Move"), "move", {Qt::Key_V, Qt::Key_S},
                     tr("Drag sprites here from the list. Shift+click or a drag selects several; arrow keys nudge; a "
                        "right click deletes."));
    toolBox->addTool(Tool::PlaceEnemy, tr("Place Invaders"), "enemy", {Qt::Key_B, Qt::Key_O},
                     tr("Click to add the sprite that is chosen in the list as an invader."));
    toolBox->addTool(Tool::PlacePlayer, tr("Place the Ship"), "ship", {Qt::Key_T},
                     tr("Click to make the sprite that is chosen in the list the ship."));
    toolBox->addTool(Tool::Eraser, tr("Eraser"), "eraser", {Qt::Key_E}, tr("Click an object to delete it."));
    canvas_ = new ArenaCanvas(document, *toolBox);
    setCanvasPage(toolBox, canvas_, arrange_);

    ObjectTable* table = makeSpawnTable(document);
    table->verticalHeader()->setToolTip(tr("Exported as TABLEJOY and TABLESP"));
    addTab(tr("Spawns"),
           QList<QWidget*>{makeWaveForm()} + adoptTable(tr("Ship and invaders"), table, makeClipboardActions()), {},
           table);
    auto* arrangeMenu = new QMenu(tr("Arrange"), this);
    arrangeMenu->addActions(arrange_->commands());
    parts_.tools << arrangeMenu->menuAction();
    Form* rules = makeForm();
    addParameterFields<ArenaRules>(
        *rules, document, [this](auto& project) -> auto& { return levelIn(project).rules; });
    addTab(tr("Rules"), {rules}, {Part::Rules});
    addKindsTab();
    Form* game = makeForm();
    addParameterFields<ArenaGameRules>(
        *game, document, [](auto& project) -> auto& { return project.cpc.rules; });
    addGameTab(game);
}

void ArenaPage::refresh() {
    LevelPage::refresh();
    canvas_->refresh();
    arrange_->refresh();
}

void ArenaPage::moveObjects(Project& project, const Objects& objects, Point step) const {
    moveSpawns(project.cpc, document().level(), objects, step);
}

Result<Objects> ArenaPage::duplicateObjects(Project& project, const Objects& objects) const {
    auto copies = copySpawns(levelIn(project), objects);
    if (copies)
        moveToFreePlace(project.cpc, document().level(), *copies);
    return copies;
}

QList<QAction*> ArenaPage::makeClipboardActions() {
    const auto cut = [this] {
        copyEntries();
        document().tryEdit(tr("Cut Entries"), [this](Project& project, Selection& selection) {
            selectObjects(selection, {});
            return removeObjects(project, selection.level, selected());
        });
    };
    return {makeAction(this, tr("Cut Entries"), {}, {Qt::CTRL | Qt::Key_X}, cut),
            makeAction(this, tr("Copy as DEFB Text"), {}, {Qt::CTRL | Qt::Key_C}, [this] { copyEntries(); }),
            makeAction(this, tr("Paste DEFB Text"), {}, {Qt::CTRL | Qt::Key_V}, [this] { pasteEntries(); })};
}

void ArenaPage::copyEntries() {
    QString text;
    const Bytes bytes = spawnBytes(level(), selected());
    for (int at = 0; at < sizeOf(bytes); at += 3)
        text += QString("\tdefb %1,%2,%3\n").arg(bytes[at]).arg(hexText(bytes[at + 1], 2), hexText(bytes[at + 2], 2));
    if (text.isEmpty())
        return;
    QGuiApplication::clipboard()->setText(copiedText_ = text);
    copiedKinds_.clear();
    for (int object : selected())
        if (const Spawn* spawn = findSpawn(level(), object))
            copiedKinds_.push_back(spawn->kind);
}

void ArenaPage::pasteEntries() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    document().tryEdit(tr("Paste Entries"), [&](Project& project, Selection& selection) {
        return parseSource(text, tr("the clipboard").toStdString())
            .and_then([&](const SourceData& source) -> Result<Objects> {
                if (!source.unresolved.empty())
                    return tl::unexpected(source.unresolved.front().error);
                return appendSpawnBytes(levelIn(project), source.bytes);
            })
            .map([&](Objects added) {
                for (int at = 0; toQt(text) == copiedText_ && at < sizeOf(added); ++at)
                    if (copiedKinds_[at] < sizeOf(project.cpc.kinds))
                        levelIn(project).invaders[added[at] - 1].kind = copiedKinds_[at];
                selectObjects(selection, std::move(added));
            });
    });
}

Form* ArenaPage::makeWaveForm() {
    Form* form = makeLevelForm();
    const QString help = tr("NBSPMAX: how many entries of TABLESP play");
    QSpinBox* count = form->addNumber({tr("Invaders that play"), help, [this] { return level().playingCount(); },
                                       [this](Project& project, int value) { levelIn(project).playingLimit = value; }},
                                      0, 255);
    form->addSwitch({tr("As many as the list holds"), help, [this] { return level().playingLimit ? 0 : 1; },
                     [this](Project& project, int follows) {
                         levelIn(project).playingLimit = std::min(sizeOf(level().invaders), 255);
                         if (follows != 0)
                             levelIn(project).playingLimit.reset();
                     }});
    count->setAccessibleDescription(help);
    return form;
}

void ArenaPage::addKindsTab() {
    QAction* add = makeAction(this, tr("New Kind"), "add", {}, [this] { document().tryEdit(tr("New Kind"), addKind); });
    QAction* remove = makeAction(this, tr("Delete Kind"), "delete", {}, [this] {
        document().tryEdit(tr("Delete Kind"), [](Project& project, Selection& selection) {
            return removeKind(project.cpc, selection.kind);
        });
    });
    parts_.tools << makeSeparator(this) << add << remove;

    Form* form = makeForm();
    auto* list = new QComboBox;
    list->setAccessibleName(tr("Kinds of invader"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(list, &QComboBox::activated, this, [this](int kind) { document().select(&Selection::kind, kind); });
    form->onRefresh([this, list] {
        list->clear();
        list->addItems(kindNames(document()));
        list->setCurrentIndex(document().selection().kind);
    });
    const auto trait = [this](auto field) {
        return [ this, field ](auto& project) -> auto& {
            return project.cpc.kinds[document().selection().kind].*field;
        };
    };
    const auto addTrait = [&](bool InvaderKind::*field, const QString& label, const QString& help) {
        form->addSwitch(fieldAt(document(), label, help, trait(field)));
    };
    form->addText(fieldAt<std::string>(document(), tr("Name"), {}, trait(&InvaderKind::name)));
    form->addNumber(fieldAt(document(), tr("Hits"), tr("Missiles that it takes"), trait(&InvaderKind::hits)), 1, 255);
    form->addPictureList(fieldAt<std::vector<int>>(document(), tr("Explosion"),
                                                   tr("The sprite numbers of its own explosion"),
                                                   trait(&InvaderKind::explosion)))
        ->setPlaceholderText(tr("the usual one"));
    addTrait(&InvaderKind::animated, tr("Animated"), tr("Runs through its sprite's frames"));
    addTrait(&InvaderKind::indestructible, tr("Indestructible"), tr("Not counted towards clearing the round"));
    addTrait(&InvaderKind::breeder, tr("Breeder"), tr("Multiplies when hit"));
    addTrait(&InvaderKind::cruiser, tr("Cruiser"), tr("Turns only at the screen's edge, and waits at other obstacles"));
    addTrait(&InvaderKind::harmless, tr("Harmless"), tr("Cannot destroy the ship"));
    QAction* give = makeAction(this, tr("Give to the Selected Invaders"), "enemy", {}, [this] {
        document().edit(tr("Change Kind"), [this](Project& project) {
            for (int object : selected())
                if (object != playerObject)
                    levelIn(project).invaders[object - 1].kind = document().selection().kind;
        });
    });
    form->onRefresh([this, give] { give->setEnabled(!selected().empty() && selected().back() != playerObject); });
    addTab(tr("Kinds"),
           {makeHeading(tr("Kinds of invader"), {add, remove}), list, form, makeTextButton(give),
            makeNote(tr("Kinds serve every wave. The table on the Spawns tab shows each invader's."))},
           {Part::Kinds});
}

} // namespace lutin::gui
