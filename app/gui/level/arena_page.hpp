#pragma once

#include "app/gui/level/arena_canvas.hpp"
#include "app/gui/level/arrange_bar.hpp"
#include "app/gui/level/level_page.hpp"

namespace lutin::gui {

/// A CPC level: the screen beside TABLEJOY and TABLESP, its rules, and the kinds of invader.
class ArenaPage : public LevelPage {
    Q_OBJECT

public:
    explicit ArenaPage(Document& document);

    void refresh() override;

protected:
    void moveObjects(Project& project, const Objects& objects, Point step) const override;
    Result<Objects> duplicateObjects(Project& project, const Objects& objects) const override;

private:
    template <class AnyProject>
    auto& levelIn(AnyProject& project) const {
        return project.cpc.levels[document().level()];
    }
    const ArenaLevel& level() const { return levelIn(document().project()); }
    Form* makeWaveForm();
    QList<QAction*> makeClipboardActions();
    void copyEntries();
    void pasteEntries();
    void addKindsTab();

    ArenaCanvas* canvas_;
    ArrangeBar* arrange_;
    QString copiedText_;
    std::vector<int> copiedKinds_; ///< which the text does not hold
};

} // namespace lutin::gui
