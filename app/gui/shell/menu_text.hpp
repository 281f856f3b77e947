#pragma once

#include <QAction>
#include <QRegularExpression>

namespace lutin::gui {

/// An action's text without its mnemonic, which Japanese puts in brackets after the word.
inline QString menuText(const QAction& action) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return action.text().section('\t', 0, 0).replace(mnemonic, "\\1");
}

} // namespace lutin::gui
