#pragma once

#include "app/gui/level/arena_canvas.hpp"
#include "app/gui/level/level_workspace.hpp"

namespace lutin::gui {

/// A CPC level: the screen beside TABLEJOY and TABLESP, its rules, and the kinds of invader.
class ArenaWorkspace : public LevelWorkspace {
    Q_OBJECT

public:
    explicit ArenaWorkspace(Document& document);

    void refresh() override;

protected:
    Result<> removeObject(Project& project, int object) const override;
    void nudgeObject(Project& project, int object, Point step) const override;

private:
    template <class AnyProject>
    auto& levelIn(AnyProject& project) const {
        return project.cpc.levels[document().level()];
    }
    const ArenaLevel& level() const { return levelIn(document().project()); }
    QStringList kindNames() const;
    Form* makeLevelForm();
    ObjectTable* makeTable();
    void addKindsTab();

    ArenaCanvas* canvas_;
};

} // namespace lutin::gui
