#include "app/gui/export/saved_exports.hpp"

#include <QFileInfo>

namespace lutin::gui {

std::vector<ExportSettings> exportsOf(const Document& document) {
    const auto& stored = document.project().exports;
    return stored.empty() ? std::vector<ExportSettings>{{.file = document.name().toStdString() + ".asm"}} : stored;
}

ExportSettings currentExport(const Document& document) {
    return exportsOf(document)[document.selection().exportIndex];
}

ExportSettings& currentExportIn(Project& project, const Document& document) {
    project.exports = exportsOf(document);
    return project.exports[document.selection().exportIndex];
}

QString exportFolder(const Document& document) {
    return document.path().isEmpty() ? QString() : QFileInfo(document.path()).absolutePath();
}

FormatKind kindOf(const ExportSettings& settings) {
    const ExportFormat* format = exportFormatOf(settings.file);
    return settings.inPlace || format == nullptr ? FormatKind::Assembler : format->kind;
}

} // namespace lutin::gui
