#pragma once

#include "app/gui/drawing/drawing_workspace.hpp"
#include "app/gui/widgets/form.hpp"

namespace lutin::gui {

/// Drawing whole screens, for either machine.
class ScreenWorkspace : public DrawingWorkspace {
    Q_OBJECT

public:
    explicit ScreenWorkspace(Document& document);

    void refresh() override;

private:
    Surface surface() const;

    Form* form_;
    QWidget* details_;
};

} // namespace lutin::gui
