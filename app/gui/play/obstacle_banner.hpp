#pragma once

#include "app/gui/play/playtest.hpp"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace lutin::gui {

/// Says why the level cannot be played, and leads to the place. Hidden while it can.
class ObstacleBanner : public QFrame {
    Q_OBJECT

public:
    ObstacleBanner(const Document& document, PlayTest& play);

signals:
    void chosen(const lutin::Problem& problem);

private:
    void refresh();
    void follow();

    const Document& document_;
    PlayTest& play_;
    QLabel* cause_;
    QPushButton* button_;
};

} // namespace lutin::gui
