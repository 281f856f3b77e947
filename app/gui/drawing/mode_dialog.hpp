#pragma once

#include "app/gui/document/document.hpp"
#include "model/project/pen_edits.hpp"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace lutin::gui {

/// Shows what another CPC mode would do to the project, and changes to it in one undo step.
class ModeDialog : public QDialog {
    Q_OBJECT

public:
    ModeDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    void workOut();
    void showOutcome(const ModeChange& change);
    QPixmap sample(const CpcContent& content) const;

    Document& document_;
    QComboBox* modes_;
    QLabel* after_;
    QLabel* losses_;
    CpcContent changed_;
    Background job_;
};

} // namespace lutin::gui
