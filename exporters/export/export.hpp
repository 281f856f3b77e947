#pragma once

#include "model/base/result.hpp"
#include "model/project/project.hpp"

namespace lutin {

struct ExportedFile {
    std::string path; ///< relative to the same folder as ExportSettings::file
    Bytes content;
};

/// The file that the settings name, then any that go with it.
using ExportedFiles = std::vector<ExportedFile>;

/// Decides which of an export's options apply, and how it is previewed. Source comes first, and tables end at Binary.
enum class FormatKind {
    Assembler,
    C,
    Basic,
    Binary,
    Image,     ///< a picture that Qt can show
    OtherText, ///< another program's format, made from the project rather than from tables
    OtherBinary,
};

struct ExportFormat {
    std::string_view extension;
    std::string_view name; ///< for the window's list; empty for a further extension of the format before it
    FormatKind kind;
    Result<ExportedFiles> (*render)(const Project&, const ExportSettings&);
    std::optional<Machine> machine = {}; ///< if only one has it
};

std::span<const ExportFormat> exportFormats();
/// The format that a file's extension picks, or null.
const ExportFormat* exportFormatOf(const std::string& file);

Result<ExportedFiles> renderExportFiles(const Project& project, const ExportSettings& settings);
/// The content of the first of those.
Result<Bytes> renderExport(const Project& project, const ExportSettings& settings);

/// The assembler dialects, the default one first.
std::vector<std::string> dialectNames();

/// What an export would write, with paths that start from `folder`. An update in place reads its file for that.
Result<ExportedFiles> prepareExport(const Project& project, const ExportSettings& settings, const std::string& folder);

/// Whether the export would replace source that Lutin did not write.
bool replacesUsersSource(const ExportSettings& settings, const std::string& folder);

/// The same for several. Updates in place of one file give that file once, with all of them.
Result<ExportedFiles> prepareExports(const Project& project, const std::vector<ExportSettings>& exports,
                                     const std::string& folder);

/// Writes those whose content changed. Nothing is written if one would overwrite another or the file at `projectPath`,
/// which may be empty.
Result<> writeExportedFiles(const ExportedFiles& prepared, const std::string& projectPath);

} // namespace lutin
