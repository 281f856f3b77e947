#pragma once

#include <QWidget>

namespace lutin::gui {

/// Moves the focus to the next or previous control within `root`, in the order of the layouts. Qt's own order is that
/// in which the controls were made, and it skips those that come between a page and its focus proxy.
bool focusInLayoutOrder(QWidget& root, bool next);

} // namespace lutin::gui
