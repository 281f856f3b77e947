#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/widgets/form.hpp"

#include <QProgressBar>
#include <QToolButton>
#include <QTreeWidget>

namespace lutin::gui {

/// The total size of the exported tables against the user's limit. It opens to show each table.
class BudgetPanel : public QWidget {
    Q_OBJECT

public:
    explicit BudgetPanel(Document& document);

    void refresh();

private:
    struct TableSize {
        QString label;
        QString description;
        int bytes = 0;
    };

    void measure();
    void showSizes(const std::vector<TableSize>& sizes);

    Document& document_;
    QToolButton* summary_;
    QProgressBar* bar_;
    Form* form_;
    QTreeWidget* list_;
    QTimer delay_;
    bool stale_ = true;
    Background measuring_;
};

} // namespace lutin::gui
