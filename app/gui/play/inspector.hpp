#pragma once

#include "app/gui/play/facts.hpp"
#include "app/gui/play/overlays.hpp"
#include "app/gui/play/playtest.hpp"

#include <QTreeWidget>

namespace lutin::gui {

/// The chosen object's management block or record, and the engine's counts, live.
class Inspector : public QTreeWidget {
    Q_OBJECT

public:
    Inspector(const PlayTest& play, const Overlays& overlays);

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    void refresh();
    void showSection(int index, const QString& title, const std::vector<Fact>& facts);

    const PlayTest& play_;
    const Overlays& overlays_;
};

} // namespace lutin::gui
