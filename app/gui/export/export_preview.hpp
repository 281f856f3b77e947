#pragma once

// What the workspace shows of an export. It is worked out off the window's thread, since packing can take seconds.

#include "exporters/export/export.hpp"

#include <QStringList>

namespace lutin::gui {

/// Something that an export can name.
struct TableRow {
    std::string label;
    std::string description;
    QString size;
    bool isUsual = false; ///< whether an export that names nothing has it
    std::vector<TableRow> parts;
};

struct ExportPreview {
    FormatKind kind = FormatKind::Assembler;
    Result<Bytes> content;
    Bytes picture; ///< a PNG or a GIF of what the content shows, if it is a picture
    QStringList headings;
    std::vector<TableRow> rows;
    QString summary;
};

ExportPreview previewExport(const Project& project, const ExportSettings& settings, const std::string& folder);

} // namespace lutin::gui
