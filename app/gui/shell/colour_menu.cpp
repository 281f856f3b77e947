#include "app/gui/shell/colour_menu.hpp"

#include "app/gui/widgets/parts.hpp"
#include "model/hardware/palettes.hpp"

#include <QActionGroup>
#include <QSettings>

namespace lutin::gui {

QMenu* makeColourMenu(Document& document, QWidget* parent) {
    QStringList names{QObject::tr("Ideal Colours"), QObject::tr("Colour Monitor"), QObject::tr("Green Screen")};
    if (!document.isCpc()) {
        names.clear();
        for (const auto& palette : tms9918::publishedPalettes())
            names << toQt(palette.name);
    }
    const QString key = document.isCpc() ? "cpcMonitor" : "msxPalette";
    document.setColourView(std::clamp(QSettings().value(key).toInt(), 0, sizeOf(names) - 1));

    auto* menu = new QMenu(document.isCpc() ? QObject::tr("Monitor") : QObject::tr("Palette"), parent);
    auto* group = new QActionGroup(menu);
    for (int view = 0; view < sizeOf(names); ++view) {
        QAction* action = group->addAction(makeAction(menu, names[view], {}, {}, [&document, key, view] {
            QSettings().setValue(key, view);
            document.setColourView(view);
        }));
        action->setCheckable(true);
        action->setChecked(view == document.colourView());
    }
    menu->addActions(group->actions());
    return menu;
}

} // namespace lutin::gui
