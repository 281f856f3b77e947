#include "app/gui/export/export_preview.hpp"

#include "app/gui/export/saved_exports.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/export/chosen_tables.hpp"
#include "exporters/export/in_place.hpp"
#include "exporters/export/picture_formats.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/ocp/ocp.hpp"
#include "exporters/sc2/sc2.hpp"
#include "exporters/tables/labels.hpp"
#include "exporters/tables/sprite_layout.hpp"
#include "model/project/maps.hpp"
#include "model/project/screens.hpp"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>

namespace lutin::gui {
namespace {

class Previewer {
    Q_DECLARE_TR_FUNCTIONS(Previewer)

public:
    Previewer(const Project& project, const ExportSettings& settings) : project_(project), settings_(settings) {}

    ExportPreview make(const std::string& folder) {
        preview_.kind = kindOf(settings_);
        if (preview_.kind == FormatKind::Image)
            listSubjects();
        else if (preview_.kind <= FormatKind::Binary)
            listTables();
        else
            listAssets();
        if (settings_.inPlace)
            update(pathWithin(folder, settings_.file));
        else
            render();
        return std::move(preview_);
    }

private:
    /// The screens, sprites or levels that another program's format can be made of. Each gets a file.
    void listAssets() {
        const auto add = [this](const std::string& name, const Grid& grid, bool isUsual = true) {
            preview_.rows.push_back({name, {}, tr("%1×%2").arg(grid.width()).arg(grid.height()), isUsual});
        };
        if (extension_ == "scr") {
            preview_.headings = {tr("Screens"), tr("Size")};
            for (const CpcScreen& screen : project_.cpc.screens)
                add(screen.name, screen.pens);
        } else if (extension_ == "win") {
            preview_.headings = {tr("Sprites"), tr("Size")};
            for (const Sprite& sprite : project_.cpc.sprites)
                add(sprite.name, sprite.frames[0].pens);
        } else if (extension_ == "sc2") {
            preview_.headings = {tr("Screens"), tr("Size")};
            for (const MsxScreen& screen : project_.msx.screens)
                add(screen.name, msxScreenPixels(screen));
            // Failing those, the first map of characters.
            for (const MazeLevel& level : project_.msx.levels)
                if (level.kind == MapKind::Characters && project_.msx.screens.empty())
                    add(level.name, level.map, preview_.rows.empty());
        } else {
            preview_.headings = {tr("Levels"), tr("Size")};
            for (int level = 0; level < levelCount(project_); ++level)
                if (mapKind(project_, level))
                    add(levelName(project_, level), levelMap(project_, level));
        }
    }

    /// Read back from the file, so that what is shown is what is written.
    Result<Display> displayOf(ByteView file) const {
        const CpcContent& content = project_.cpc;
        if (extension_ == "scr")
            return ocp::readScreen(file).map([&](const ocp::Screen& screen) {
                return cpcDisplay(content, cpc::unpack(screen.bytes, content.mode));
            });
        if (extension_ == "win")
            return ocp::readWindow(file, content.mode).map([&](const Grid& pens) { return cpcDisplay(content, pens); });
        return readSc2(file).map(
            [](const VideoTables& tables) { return msxDisplay(msxScreenPixels(screenOf(tables))); });
    }

    Bytes pictureOf(const Bytes& file) const {
        QBuffer png;
        if (preview_.kind == FormatKind::OtherBinary)
            displayOf(file).map([&](const Display& display) { toTrueShape(display).save(&png, "png"); });
        return preview_.kind == FormatKind::Image ? file : Bytes(png.data().begin(), png.data().end());
    }

    void listSubjects() {
        preview_.headings = {tr("Pictures"), tr("Frames")};
        for (const PictureSubject& subject : pictureSubjects(project_))
            preview_.rows.push_back(
                {subject.label, subject.description, QString::number(subject.frames.size()), preview_.rows.empty()});
    }

    void listTables() {
        preview_.headings = {tr("Table"), tr("Bytes")};
        std::map<std::string, QString> sizes;
        for (const Table& table : chosenTables(project_, settings_).value_or(Tables())) {
            tableBytes_ += sizeOf(table.bytes);
            sizes[table.label] = QLocale().toString(sizeOf(table.bytes));
            for (const Section& section : table.sections)
                if (section.microseconds > 0)
                    sizes[section.label.empty() ? table.label : section.label] = tr("%L1 µs").arg(section.microseconds);
        }
        // The tables for the user's own engine come first, or a project of many levels would bury them.
        std::vector<TableRow> usual;
        for (const Table& table : makeTables(project_)) {
            sizes.try_emplace(table.label, QLocale().toString(sizeOf(table.bytes)));
            (table.onlyWhenNamed ? preview_.rows : usual)
                .push_back({table.label, table.description, sizes[table.label], !table.onlyWhenNamed});
        }
        for (const OptionalTable& table : optionalTables(project_.machine)) {
            const std::string label(table.label);
            TableRow& row = preview_.rows.emplace_back(TableRow{label, std::string(table.description), sizes[label]});
            LabelMaker labels;
            for (const PictureCopy& copy :
                 label == "compiled" ? pictureCopies(project_.cpc, settings_.layout) : std::vector<PictureCopy>()) {
                const std::string routine = labels.make("draw_", copy.name);
                row.parts.push_back({routine, copy.name, sizes[routine]});
            }
        }
        std::ranges::move(usual, std::back_inserter(preview_.rows));
    }

    void render() {
        auto files = renderExportFiles(project_, settings_);
        if (!files) {
            preview_.content = passOn(files);
            return;
        }
        QStringList lines;
        if (preview_.kind <= FormatKind::Binary)
            lines.append(tr("Bytes in the chosen tables: %L1").arg(tableBytes_));
        constexpr int mostListed = 4;
        for (const ExportedFile& file : std::span(*files).first(std::min(sizeOf(*files), mostListed)))
            lines.append(tr("%1: %2 bytes").arg(toQt(fileNameOf(file.path)), QLocale().toString(sizeOf(file.content))));
        if (sizeOf(*files) > mostListed)
            lines.append(tr("Files in all: %1").arg(files->size()));
        preview_.picture = pictureOf(files->front().content);
        preview_.summary = lines.join('\n');
        preview_.content = std::move(files->front().content);
    }

    void update(const std::string& path) {
        for (TableRow& row : preview_.rows)
            row.isUsual = false;
        preview_.content = readFile(path).and_then([&](const Bytes& old) {
            return updateInPlace(project_, settings_, asText(old), path).map([&](const UpdatedSource& source) {
                for (TableRow& row : preview_.rows)
                    row.isUsual = settings_.tables.empty() && std::ranges::count(source.labels, row.label) > 0;
                preview_.summary = source.text == asText(old) ? tr("Your source has these values already.")
                                                              : tr("Writing will change values in your source.");
                return Bytes(source.text.begin(), source.text.end());
            });
        });
    }

    const Project& project_;
    const ExportSettings& settings_;
    std::string extension_ = extensionOf(settings_.file);
    ExportPreview preview_;
    int tableBytes_ = 0;
};

} // namespace

ExportPreview previewExport(const Project& project, const ExportSettings& settings, const std::string& folder) {
    return Previewer(project, settings).make(folder);
}

} // namespace lutin::gui
