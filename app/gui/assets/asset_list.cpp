#include "app/gui/assets/asset_list.hpp"

#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

AssetList::AssetList(Document& document, const AssetKind& kind, Style style)
    : document_(document), view_(new QListView), model_(new AssetModel(document, kind, *view_)),
      emptyHint_(makeNote(kind.addNeedsEntry ? QString() : tr("None yet. Press + to add one."))) {
    view_->setObjectName("flat");
    view_->setAccessibleName(kind.title);
    view_->setModel(model_);
    view_->setItemDelegate(new AssetDelegate(*model_, style == Style::Strip ? 48 : 32, style == Style::Rows));
    view_->setUniformItemSizes(true);
    view_->setFlow(style == Style::Rows ? QListView::TopToBottom : QListView::LeftToRight);
    view_->setWrapping(style == Style::Sheet);
    view_->setResizeMode(QListView::Adjust);
    view_->setVerticalScrollMode(QListView::ScrollPerPixel);
    view_->setEditTriggers(QListView::NoEditTriggers);
    view_->setDragDropMode(QListView::DragDrop);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    view_->setMinimumHeight(40);
    emptyHint_->setAlignment(Qt::AlignTop);
    packInto(view_->viewport(), Qt::Vertical, {emptyHint_})->setContentsMargins(4, 2, 0, 0);

    QList<QAction*> buttons;
    if (kind.add.change) {
        buttons = {addCommand(kind.add, "add"), addCommand(kind.duplicate, "duplicate"),
                   addCommand(kind.remove, "delete")};
        buttons.back()->setShortcutContext(Qt::WidgetShortcut);
        needEntry_ = buttons.mid(kind.addNeedsEntry ? 0 : 1);
        addOrderCommands();
    }
    QWidget* heading = makeHeading(kind.title, buttons);
    if (style == Style::Strip) {
        view_->setFixedHeight(66);
        heading->layout()->setContentsMargins(4, 0, 8, 8);
        packInto(this, Qt::Horizontal, {heading, view_}, view_)->setContentsMargins(6, 8, 6, 0);
    } else {
        heading->layout()->setContentsMargins(4, 0, 0, 0);
        packInto(this, Qt::Vertical, {heading, view_}, view_)->setContentsMargins(6, 4, 4, 4);
    }

    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& now) {
        if (!refreshing_ && !now.isEmpty())
            choose(now.front().top(), false);
    });
    connect(view_, &QListView::clicked, this, [this](const QModelIndex& index) { choose(index.row(), false); });
    connect(view_, &QListView::doubleClicked, this, [this](const QModelIndex& index) { choose(index.row(), true); });
    connect(&document, &Document::changed, this, [this] { refresh(true); });
    connect(&document, &Document::selectionChanged, this, [this, style] { refresh(style == Style::Strip); });
    refresh(true);
}

void AssetList::setVisibleRows(int rows) {
    view_->setFixedHeight(rows * view_->itemDelegate()->sizeHint({}, {}).height() + 2);
}

QAction* AssetList::addCommand(const AssetKind::Command& command, const QString& iconName) {
    const auto run = [this, command, isNew = iconName == "add"] {
        // A new entry is blank, so it is shown where it is edited.
        if (document_.selection().view != View::Level || isNew)
            document_.select(&Selection::view, model_->kind().home);
        document_.tryEdit(command.text, command.change);
    };
    const auto shortcuts = command.shortcut.isEmpty() ? QList<QKeySequence>() : QList{command.shortcut};
    QAction* action = makeAction(this, command.text, iconName, shortcuts, run);
    view_->addAction(action);
    return action;
}

void AssetList::addOrderCommands() {
    const auto add = [this](const QString& text, const QKeySequence& shortcut, const std::function<void(int)>& run) {
        QAction* action =
            makeAction(this, text, {}, {shortcut}, [this, run] { run(model_->kind().current(document_.selection())); });
        action->setShortcutContext(Qt::WidgetShortcut);
        view_->addAction(action);
        needEntry_.append(action);
    };
    if (model_->kind().rename)
        add(tr("Rename"), Qt::Key_F2, [this](int row) { view_->edit(model_->index(row)); });
    add(tr("Move Earlier"), Qt::CTRL | Qt::Key_Up, [this](int row) { model_->moveEntry(row, row - 1); });
    add(tr("Move Later"), Qt::CTRL | Qt::Key_Down, [this](int row) { model_->moveEntry(row, row + 1); });
}

void AssetList::choose(int row, bool openIt) {
    const AssetKind& kind = model_->kind();
    Selection selection = document_.selection();
    kind.choose(selection, row);
    const bool stays =
        kind.isLevelBrush ? selection.view == View::Level : kind.home == View::Level && selection.view == View::Play;
    if (openIt || !stays)
        selection.view = kind.home;
    document_.select(selection);
}

void AssetList::refresh(bool picturesChanged) {
    refreshing_ = true;
    model_->refresh(picturesChanged);
    emptyHint_->setVisible(model_->kind().count() == 0);
    const QModelIndex current = model_->index(model_->kind().current(document_.selection()));
    if (current.isValid())
        view_->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
    else
        view_->clearSelection();
    for (QAction* action : needEntry_)
        action->setEnabled(current.isValid());
    refreshing_ = false;
}

} // namespace lutin::gui
