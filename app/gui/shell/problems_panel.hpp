#pragma once

#include "app/gui/document/document.hpp"

#include <QListWidget>

namespace lutin::gui {

/// What the checker finds, live.
class ProblemsPanel : public QListWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(const Document& document);

signals:
    void chosen(const lutin::Problem& problem);

private:
    void refresh();

    const Document& document_;
};

} // namespace lutin::gui
