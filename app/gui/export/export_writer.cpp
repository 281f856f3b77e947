#include "app/gui/export/export_writer.hpp"

#include "app/gui/build/output_files.hpp"
#include "app/gui/document/progress.hpp"
#include "app/gui/export/saved_exports.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"

#include <QDir>
#include <QMessageBox>
#include <QSettings>

namespace lutin::gui {

ExportWriter::ExportWriter(const Document& document, QWidget& parent) : document_(document), parent_(parent) {
    for (const QString& path : QSettings().value(settingsKeyOf(document, "exported")).toStringList())
        allowed_.insert(path);
    connect(&document, &Document::saved, this, &ExportWriter::remember);
}

QStringList ExportWriter::write(const std::vector<ExportSettings>& exports) {
    auto planned = plan(exports);
    // Files may change while a question is open, so each round of answers is followed by a fresh look.
    for (QStringList questions; planned && !(questions = questionsAbout(planned->targets)).isEmpty();) {
        if (!std::ranges::all_of(questions, [this](const QString& question) { return userAgrees(question); }))
            return {};
        for (const Target& target : planned->targets)
            allow(target.path, target.holds == Target::UsersSource);
        planned = plan(exports);
    }
    if (!planned)
        return {};
    const auto work = [&files = planned->files, project = document_.path().toStdString()] {
        return writeExportedFiles(files, project);
    };
    if (const auto written = *runWithProgress(parent_, tr("Writing the exported files…"), work, Cancelling::Refused);
        !written) {
        showError(&parent_, tr("Nothing was exported."), written.error());
        return {};
    }
    for (const Target& target : planned->targets) {
        allowed_.insert(target.path);
        givenUp_.remove(target.path);
    }
    remember();
    QStringList names;
    for (const ExportedFile& file : planned->files)
        names.append(toQt(fileNameOf(file.path)));
    return names;
}

void ExportWriter::allow(const QString& path, bool replacing) {
    const QString target = toQt(realPath(path.toStdString()));
    allowed_.insert(target);
    if (replacing && QFileInfo::exists(target))
        givenUp_.insert(target);
}

Result<ExportWriter::Plan> ExportWriter::makePlan(const Project& project, const std::vector<ExportSettings>& exports,
                                                  const std::string& folder) {
    auto files = prepareExports(project, exports, folder);
    if (!files)
        return passOn(files);
    // Source says itself who wrote it. Of any other file, it is only known that it is there.
    std::map<std::string, Target::Holds> sources;
    for (const ExportSettings& settings : exports)
        if (kindOf(settings) < FormatKind::Binary) {
            Target::Holds& holds = sources[realPath(pathWithin(folder, settings.file))];
            holds = replacesUsersSource(settings, folder) ? Target::UsersSource : holds;
        }
    std::vector<Target> targets;
    for (const ExportedFile& file : *files) {
        const std::string path = realPath(file.path);
        Target& target = targets.emplace_back(Target{toQt(path), folder.empty() || !isInside(path, folder)});
        if (sources.contains(path))
            target.holds = sources[path];
        else if (QFileInfo::exists(target.path) && !isUpToDate({path, file.content}))
            target.holds = Target::OtherData;
    }
    return Plan{std::move(*files), std::move(targets)};
}

std::optional<ExportWriter::Plan> ExportWriter::plan(const std::vector<ExportSettings>& exports) {
    auto made =
        runWithProgress(parent_, tr("Exporting…"),
                        [project = document_.project(), exports, folder = exportFolder(document_).toStdString()] {
                            return makePlan(project, exports, folder);
                        });
    if (made && !*made)
        showError(&parent_, tr("Nothing was exported."), made->error());
    return made && *made ? std::optional(std::move(**made)) : std::nullopt;
}

QStringList ExportWriter::questionsAbout(const std::vector<Target>& targets) const {
    QStringList questions;
    const auto askAbout = [&](const QString& question, const auto& concerns) {
        QStringList paths;
        for (const Target& target : targets)
            if (concerns(target) && !isSameFile(target.path.toStdString(), document_.path().toStdString()))
                paths.append(QDir::toNativeSeparators(target.path));
        paths.removeDuplicates();
        if (!paths.isEmpty())
            questions.append(question + "\n\n" + paths.join('\n'));
    };
    askAbout(tr("This project's exports write outside its folder. Allow that for these files?"),
             [this](const Target& target) { return target.isOutside && !allowed_.contains(target.path); });
    askAbout(tr("This source was not written by Lutin. Replace all of it?"), [this](const Target& target) {
        return target.holds == Target::UsersSource && !givenUp_.contains(target.path);
    });
    askAbout(tr("Exporting would overwrite files that exist already. Replace them?"), [this](const Target& target) {
        return target.holds == Target::OtherData && !allowed_.contains(target.path);
    });
    return questions;
}

bool ExportWriter::userAgrees(const QString& question) {
    constexpr int mostLines = 14;
    const QStringList lines = question.split('\n');
    QMessageBox box(QMessageBox::Question, tr("Export"), question, QMessageBox::Yes | QMessageBox::No, &parent_);
    if (lines.size() > mostLines) {
        box.setText(lines.first(mostLines).join('\n') + "\n…");
        box.setDetailedText(question);
    }
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void ExportWriter::remember() {
    if (!document_.path().isEmpty() && !allowed_.isEmpty())
        QSettings().setValue(settingsKeyOf(document_, "exported"), QStringList(allowed_.values()));
}

} // namespace lutin::gui
