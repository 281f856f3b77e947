#pragma once

#include "app/gui/document/document.hpp"
#include "model/project/housekeeping.hpp"

#include <QDialog>
#include <QListWidget>

namespace lutin::gui {

/// Lists doubled and unused art, and merges or deletes what is ticked in one undo step.
class TidyDialog : public QDialog {
    Q_OBJECT

public:
    TidyDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    QString nameOf(Clutter::Kind kind, int index) const;
    Grid pixelsOf(const Clutter& item) const;

    Document& document_;
    std::vector<Clutter> clutter_;
    QListWidget* list_;
};

} // namespace lutin::gui
