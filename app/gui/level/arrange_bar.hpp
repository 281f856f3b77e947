#pragma once

#include "app/gui/document/document.hpp"
#include "app/gui/widgets/button_bar.hpp"
#include "model/project/arrange.hpp"

#include <QSpinBox>

namespace lutin::gui {

/// The strip under the arena that aligns and distributes the selected objects, and makes formations of them.
class ArrangeBar : public ButtonBar {
    Q_OBJECT

public:
    explicit ArrangeBar(Document& document);

    QList<QAction*> commands() const { return commands_; }
    void refresh();

private:
    void addCommand(Arrangement arrangement, const QString& name, const QString& iconName, int fewest);

    Document& document_;
    QSpinBox* count_;
    QList<QAction*> commands_; ///< each one's data is the fewest objects that it needs
};

} // namespace lutin::gui
