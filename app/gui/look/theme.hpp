#pragma once

#include <QColor>
#include <QIcon>

namespace lutin::gui {

enum class Theme { Dark, Light };

/// Sets the application's style, palette and style sheet.
void applyTheme(Theme theme);
/// The user's choice, which is remembered.
Theme savedTheme();
void saveTheme(Theme theme);

/// One of resources/icons, drawn at any scale in the theme's text colour or in `colour`.
QIcon icon(const QString& name, QColor colour = {});

// These read well on both themes and on a game's own colours.
constexpr QColor errorColour(0xF0, 0x52, 0x52);
constexpr QColor warningColour(0xE0, 0x9B, 0x12);
constexpr QColor markColour(0x3D, 0xDC, 0xA4);

} // namespace lutin::gui
