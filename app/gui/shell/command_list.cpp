#include "app/gui/shell/command_list.hpp"

#include "app/gui/look/theme.hpp"
#include "app/gui/shell/menu_text.hpp"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace lutin::gui {

void CommandList::run(QMenuBar& menus) {
    QAction* chosen = nullptr;
    if (CommandList list(menus); list.exec() == Accepted && list.list_->currentItem() != nullptr)
        chosen = list.list_->currentItem()->data(0, Qt::UserRole).value<QAction*>();
    if (chosen != nullptr)
        chosen->trigger();
}

CommandList::CommandList(QMenuBar& menus) : QDialog(menus.window()), search_(new QLineEdit), list_(new QTreeWidget) {
    setWindowTitle(tr("Commands"));
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Type a part of a command's name"));
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setStyleSheet("QTreeView::item { padding: 3px; }");
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search_);
    column->addWidget(list_);
    resize(600, 420);

    connect(search_, &QLineEdit::textChanged, this, &CommandList::filter);
    connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(list_, &QTreeWidget::itemClicked, this, &QDialog::accept);
    collect(menus.actions(), {});
    filter();
}

void CommandList::collect(const QList<QAction*>& actions, const QString& place) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu())
            collect(menu->actions(), place.isEmpty() ? menuText(*action) : place + " › " + menuText(*action));
        else if (!action->isSeparator() && action->isEnabled() && action->isVisible())
            commands_.append({action, place});
    }
}

/// Commands whose own name holds every word come before those that need their menu's name too.
void CommandList::filter() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    list_->clear();
    int named = 0;
    for (const auto& [action, place] : commands_) {
        const QString name = menuText(*action);
        if (!holdsAll(name + ' ' + place))
            continue;
        auto* row = new QTreeWidgetItem({name, place, action->shortcut().toString(QKeySequence::NativeText)});
        row->setData(0, Qt::UserRole, QVariant::fromValue(action));
        row->setForeground(1, palette().placeholderText());
        list_->insertTopLevelItem(holdsAll(name) ? named++ : list_->topLevelItemCount(), row);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    if (list_->topLevelItemCount() == 0)
        (new QTreeWidgetItem(list_, {tr("No command has these words in its name")}))->setFlags({});
}

bool CommandList::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return QDialog::eventFilter(watched, event);
    QCoreApplication::sendEvent(list_, event);
    return true;
}

} // namespace lutin::gui
