#pragma once

#include <QString>

namespace lutin::gui {

/// "4, dark blue"
QString msxColourText(int colour);

} // namespace lutin::gui
