// The part of ProjectFiles that brings other files into the project.

#include "app/gui/document/progress.hpp"
#include "app/gui/shell/import_dialog.hpp"
#include "app/gui/shell/project_files.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/starter.hpp"

#include <QFileDialog>
#include <QSettings>

namespace lutin::gui {
namespace {

/// A picture as wide as the MSX's screen or character set, or a map of 8×8 tiles, is more likely the MSX's.
Machine likelyMachine(const ImportInputs& inputs) {
    const bool suitsMsx = std::ranges::any_of(inputs.art, [](const Artwork& art) {
        return art.plan ? art.plan->size == Point{8, 8}
                        : art.image.width() == 256 || art.image.size() == QSize(128, 128);
    });
    return suitsMsx ? Machine::Msx : Machine::Cpc;
}

/// Moves the selection to what an import has brought.
void showImported(const Project& before, const Project& after, Selection& selection) {
    const auto firstChange = [](const auto& fresh, const auto& old) {
        return static_cast<int>(std::ranges::mismatch(fresh, old).in1 - fresh.begin());
    };
    // The machine that the project is not for has nothing, and so gives 0.
    if (after.cpc.screens != before.cpc.screens || after.msx.screens != before.msx.screens) {
        selection.view = View::Screens;
        selection.screen =
            firstChange(after.cpc.screens, before.cpc.screens) + firstChange(after.msx.screens, before.msx.screens);
    } else if (after.msx.levels != before.msx.levels) {
        selection.view = View::Level;
    } else if (after.cpc.sprites != before.cpc.sprites || after.msx.sprites != before.msx.sprites) {
        selection.view = View::Sprites;
        selection.picture = Part::Sprites;
        selection.sprite =
            firstChange(after.cpc.sprites, before.cpc.sprites) + firstChange(after.msx.sprites, before.msx.sprites);
    } else if (after.msx.spritePatterns != before.msx.spritePatterns) {
        selection.view = View::Sprites;
        selection.picture = Part::Player;
    } else if (after.machine == Machine::Msx) {
        selection.view = View::Tiles;
    }
}

} // namespace

void ProjectFiles::chooseAndImport() {
    QStringList patterns;
    for (const std::string& extension : importExtensions())
        patterns.append("*." + toQt(extension));
    import(QFileDialog::getOpenFileNames(&window_, tr("Import"), lastFolder(),
                                         tr("Sources, pictures and maps (%1);;All files (*)").arg(patterns.join(' '))));
}

void ProjectFiles::import(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    std::vector<std::string> files;
    for (const QString& path : paths)
        files.push_back(path.toStdString());
    Project base = document_ ? document_->project() : newCpcProject(0);
    auto read = runWithProgress(
        window_, tr("Reading the files to import…"),
        [files, colours = ocp::Colours{base.cpc.mode, base.cpc.inks}] { return readImportInputs(files, colours); });
    if (!read)
        return;
    Result<ImportInputs>& inputs = *read;
    if (!inputs) {
        showError(&window_, tr("Nothing was imported."), inputs.error());
        return;
    }
    // The stand-in art of a project that has just been started gives way to the user's own.
    const bool untouched = !document_ || (document_->path().isEmpty() && isStarter(document_->project()));
    const Machine machine = machineOf(*inputs).value_or(document_ ? base.machine : likelyMachine(*inputs));
    const bool startsProject = untouched && (!document_ || machine != base.machine);
    if (untouched)
        base = machine == Machine::Cpc ? newCpcProject(base.cpc.mode) : newMsxProject(MazeRuleSet::Standard);

    ImportDialog dialog(base, startsProject, files, std::move(*inputs), &window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Imported* imported = &dialog.imported();
    if (startsProject) {
        const Project& after = imported->project;
        base = after.machine == Machine::Cpc ? newCpcProject(after.cpc.mode) : newMsxProject(MazeRuleSet::Standard);
        replace(std::make_unique<Document>(base, QString(), tr("untitled")));
    }
    document_->tryEdit(tr("Import"), [&](Project& project, Selection& selection) {
        project = imported->project;
        showImported(base, project, selection);
        if (!imported->pictures.empty() && imported->pictures.back().level) {
            selection.view = View::Level;
            selection.level = *imported->pictures.back().level;
        }
        return Result<>();
    });
    QSettings().setValue("folder", QFileInfo(paths.front()).absolutePath());
    emit announced(paths.size() == 1 ? tr("Imported %1").arg(QFileInfo(paths.front()).fileName())
                                     : tr("Imported %1 files").arg(paths.size()));
}

} // namespace lutin::gui
