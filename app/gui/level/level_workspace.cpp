#include "app/gui/level/level_workspace.hpp"

#include "app/gui/level/arena_page.hpp"
#include "app/gui/level/map_page.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/maps.hpp"

namespace lutin::gui {

LevelWorkspace::LevelWorkspace(Document& document)
    : Workspace(document, View::Level, tr("Level"), "level"), pages_(new QStackedWidget),
      sidePanels_(new QStackedWidget), budget_(new BudgetPanel(document)), map_(new MapPage(document)) {
    packInto(this, Qt::Vertical, {pages_});
    parts_.sidePanel = packed(Qt::Vertical, {sidePanels_, makeRule(Qt::Horizontal), budget_}, sidePanels_);
    addPage(map_);
    if (document.isCpc()) {
        arena_ = new ArenaPage(document);
        addPage(arena_);
    }
    showPage(arena_ != nullptr ? arena_ : map_);
}

void LevelWorkspace::refresh() {
    showPage(mapKind(document().project(), document().level()) ? map_ : arena_);
    shown_->refresh();
    budget_->refresh();
}

void LevelWorkspace::addPage(LevelPage* page) {
    pages_->addWidget(page);
    sidePanels_->addWidget(page->parts().sidePanel);
    parts_.tools << page->parts().tools;
    parts_.edits << page->parts().edits;
    parts_.views << page->parts().views;
    connect(page, &Workspace::described, this, &Workspace::described);
    connect(page, &Workspace::announced, this, &Workspace::announced);
}

void LevelWorkspace::showPage(LevelPage* page) {
    if (std::exchange(shown_, page) == page)
        return;
    pages_->setCurrentWidget(page);
    sidePanels_->setCurrentWidget(page->parts().sidePanel);
    for (const auto menu : {&Parts::tools, &Parts::edits, &Parts::views})
        for (QAction* action : parts_.*menu)
            action->setVisible((page->parts().*menu).contains(action));
    parts_.canvas = page->parts().canvas;
    setFocusProxy(page);
    emit described({});
}

} // namespace lutin::gui
