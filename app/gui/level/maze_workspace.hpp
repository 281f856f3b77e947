#pragma once

#include "app/gui/level/level_workspace.hpp"
#include "app/gui/level/map_canvas.hpp"

namespace lutin::gui {

/// An MSX level: its map, its start and spawn points, and its rules.
class MazeWorkspace : public LevelWorkspace {
    Q_OBJECT

public:
    explicit MazeWorkspace(Document& document);

    void refresh() override;
    void showProblem(const Problem& problem) override;

protected:
    Result<> removeObject(Project& project, int object) const override;
    void nudgeObject(Project& project, int object, Point step) const override;

private:
    template <class AnyProject>
    auto& levelIn(AnyProject& project) const {
        return project.msx.levels[document().level()];
    }
    const MazeLevel& level() const { return levelIn(document().project()); }
    Form* makeMapForm();
    ObjectTable* makeTable();
    Form* makeRulesForm();

    MapCanvas* canvas_;
};

} // namespace lutin::gui
