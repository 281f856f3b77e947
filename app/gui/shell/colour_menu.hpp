#pragma once

#include "app/gui/document/document.hpp"

#include <QMenu>

namespace lutin::gui {

/// The CPC's monitors or the MSX's palettes. The choice is remembered, and is applied to the document at once.
QMenu* makeColourMenu(Document& document, QWidget* parent);

} // namespace lutin::gui
