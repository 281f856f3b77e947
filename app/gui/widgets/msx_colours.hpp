#pragma once

#include "app/gui/widgets/picker.hpp"

namespace lutin::gui {

/// "4, dark blue"
QString msxColourText(int colour);
/// The TMS9918's sixteen colours.
Picker* makeMsxColourPicker(const QString& name);

} // namespace lutin::gui
