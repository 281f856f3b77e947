#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace lutin::gui {

/// Every entry of the menus with its shortcut, to search by typing.
class CommandList : public QDialog {
    Q_OBJECT

public:
    /// Shows the list, and runs the command that is chosen.
    static void run(QMenuBar& menus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit CommandList(QMenuBar& menus);
    void collect(const QList<QAction*>& actions, const QString& place);
    void filter();

    QLineEdit* search_;
    QTreeWidget* list_;
    QList<std::pair<QAction*, QString>> commands_;
};

} // namespace lutin::gui
