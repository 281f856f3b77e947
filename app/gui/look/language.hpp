#pragma once

#include <QLocale>
#include <QMenu>

#include <functional>

namespace lutin::gui {

/// The language that the user has chosen, or else the first of the system's that Lutin speaks, or else English.
QLocale::Language preferredLanguage(const QLocale& system = {});

/// Call it once, before any window is made. It covers Qt's own dialogs and the model's messages too.
void speak(QLocale::Language language);

/// A choice there holds from the next start.
QMenu* makeLanguageMenu(QWidget* parent, const std::function<void(const QString&)>& announce);

} // namespace lutin::gui
