#include "app/gui/widgets/tab_order.hpp"

#include <QLayout>
#include <QScrollArea>

namespace lutin::gui {
namespace {

void listLaidOutWidgets(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr)
            widgets.append(item->widget());
        listLaidOutWidgets(item->layout(), widgets);
    }
}

/// The widget that has the focus is listed even if Tab would pass it by, so that there is a place to go on from.
void listTabStops(QWidget& widget, QWidgetList& stops) {
    if (!widget.isVisible() || !widget.isEnabled())
        return;
    if (widget.focusProxy() == nullptr && ((widget.focusPolicy() & Qt::TabFocus) != 0 || widget.hasFocus()))
        stops.append(&widget);
    QWidgetList children;
    listLaidOutWidgets(widget.layout(), children);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (!children.contains(child) && !child->isWindow())
            children.append(child);
    for (QWidget* child : children)
        listTabStops(*child, stops);
}

} // namespace

bool focusInLayoutOrder(QWidget& root, bool next) {
    QWidgetList stops;
    listTabStops(root, stops);
    if (stops.isEmpty())
        return false;
    const qsizetype from = stops.indexOf(root.focusWidget());
    QWidget* stop = stops[(next ? from + 1 : std::max<qsizetype>(from, 0) + stops.size() - 1) % stops.size()];
    stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* holder = stop; holder != nullptr; holder = holder->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(holder))
            area->ensureWidgetVisible(stop);
    return true;
}

} // namespace lutin::gui
