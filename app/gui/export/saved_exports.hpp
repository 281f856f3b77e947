#pragma once

#include "app/gui/document/document.hpp"
#include "exporters/export/export.hpp"

namespace lutin::gui {

/// A project without exports is shown with a first one, which is stored once it is changed or written.
std::vector<ExportSettings> exportsOf(const Document& document);
ExportSettings currentExport(const Document& document);
/// For an edit of the document.
ExportSettings& currentExportIn(Project& project, const Document& document);
/// Empty until the project is saved.
QString exportFolder(const Document& document);

/// The user's own source counts as assembler whatever it is called, and so does a name that is still being typed.
FormatKind kindOf(const ExportSettings& settings);

} // namespace lutin::gui
