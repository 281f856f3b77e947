#pragma once

#include "app/gui/document/document.hpp"

#include <QListWidget>

namespace lutin::gui {

/// What the checker finds, live. A problem with an obvious cure has a button for it at its right.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

    /// Within the viewport. Empty for a problem that has no fix.
    QRect fixButton(int row) const;

signals:
    void chosen(const lutin::Problem& problem);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void fix(int row);

    Document& document_;
    std::vector<Problem> listed_;
};

} // namespace lutin::gui
