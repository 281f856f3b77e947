#pragma once

#include "app/gui/level/budget_panel.hpp"
#include "app/gui/level/level_page.hpp"

#include <QStackedWidget>

namespace lutin::gui {

/// The Level tab. It shows the page that suits the selected level, above the budget.
class LevelWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LevelWorkspace(Document& document);

    void refresh() override;
    void showProblem(const Problem& problem) override { shown_->showProblem(problem); }
    QString hint() const override { return shown_->hint(); }

private:
    void addPage(LevelPage* page);
    void showPage(LevelPage* page);

    QStackedWidget* pages_;
    QStackedWidget* sidePanels_;
    BudgetPanel* budget_;
    LevelPage* map_;
    LevelPage* arena_ = nullptr; ///< only on the CPC
    LevelPage* shown_ = nullptr;
};

} // namespace lutin::gui
