#pragma once

// Choosing and writing the files that play and build make.

#include "app/gui/document/document.hpp"

#include <QWidget>

namespace lutin::gui {

/// The project's folder, or the current one until it is saved.
QString folderOf(const Document& document);

/// Where the settings keep what concerns a saved project on this computer alone.
QString settingsKeyOf(const Document& document, const QString& subject);

/// Each filter is like "Discs (*.dsk)". A name that is typed without one of their extensions gets that of the chosen
/// filter. Empty if the user gives up.
QString chooseOutput(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters);

/// Atomically, and never over the project.
Result<> writeOutput(const Document& document, const QString& path, ByteView content);

} // namespace lutin::gui
