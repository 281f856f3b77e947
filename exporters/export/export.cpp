#include "exporters/export/export.hpp"

#include "exporters/export/editor_formats.hpp"
#include "exporters/export/picture_formats.hpp"
#include "exporters/export/table_formats.hpp"
#include "exporters/files/file_io.hpp"

#include <fmt/ranges.h>

namespace lutin {
namespace {

/// Adapts a writer that makes a single file.
template <Result<Bytes> (*Render)(const Project&, const ExportSettings&)>
Result<ExportedFiles> oneFile(const Project& project, const ExportSettings& settings) {
    return Render(project, settings).map([&](Bytes content) {
        ExportedFiles files;
        files.push_back({settings.file, std::move(content)});
        return files;
    });
}

constexpr std::array formatTable{
    ExportFormat{"asm", later("assembler source"), FormatKind::Assembler, oneFile<renderSource>},
    ExportFormat{"s", "", FormatKind::Assembler, oneFile<renderSource>},
    ExportFormat{"z80", "", FormatKind::Assembler, oneFile<renderSource>},
    ExportFormat{"inc", "", FormatKind::Assembler, oneFile<renderSource>},
    ExportFormat{"bin", later("binary"), FormatKind::Binary, oneFile<renderBinary>},
    ExportFormat{"zx0", "", FormatKind::Binary, oneFile<renderPacked<Packing::Zx0>>},
    ExportFormat{"rle", "", FormatKind::Binary, oneFile<renderPacked<Packing::Rle>>},
    ExportFormat{"h", later("C header"), FormatKind::C, oneFile<renderC>},
    ExportFormat{"c", later("C source"), FormatKind::C, oneFile<renderC>},
    ExportFormat{"bas", later("BASIC DATA lines"), FormatKind::Basic, oneFile<renderBasic>},
    ExportFormat{"png", later("PNG sheet"), FormatKind::Image, oneFile<renderPngSheet>},
    ExportFormat{"gif", later("GIF animation"), FormatKind::Image, oneFile<renderGif>},
    // Other programs' formats.
    ExportFormat{"scr", later("Art Studio screen"), FormatKind::OtherBinary, renderArtStudioScreens, Machine::Cpc},
    ExportFormat{"win", later("Art Studio window"), FormatKind::OtherBinary, renderArtStudioWindows, Machine::Cpc},
    ExportFormat{"sc2", later("SCREEN 2 picture"), FormatKind::OtherBinary, renderSc2Screens, Machine::Msx},
    ExportFormat{"tmx", later("Tiled map"), FormatKind::OtherText, renderTiledMaps},
};

} // namespace

std::span<const ExportFormat> exportFormats() {
    return formatTable;
}

const ExportFormat* exportFormatOf(const std::string& file) {
    const auto* format = std::ranges::find(formatTable, extensionOf(file), &ExportFormat::extension);
    return format == formatTable.end() ? nullptr : format;
}

Result<ExportedFiles> renderExportFiles(const Project& project, const ExportSettings& settings) {
    const ExportFormat* format = exportFormatOf(settings.file);
    if (format == nullptr) {
        std::vector<std::string_view> known(formatTable.size());
        std::ranges::transform(formatTable, known.begin(), &ExportFormat::extension);
        return failureAt(settings.file, 0, "the extension picks the format, and must be one of .{}",
                         fmt::join(known, ", ."));
    }
    if (format->machine.value_or(project.machine) != project.machine)
        return failureAt(settings.file, 0, "this format is for {} projects",
                         format->machine == Machine::Cpc ? "CPC" : "MSX");
    return format->render(project, settings);
}

Result<Bytes> renderExport(const Project& project, const ExportSettings& settings) {
    return renderExportFiles(project, settings).map([](ExportedFiles files) { return std::move(files[0].content); });
}

} // namespace lutin
