#include "app/gui/shell/project_files.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/document/stored_project.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/examples.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace lutin::gui {
namespace {

constexpr int recentLimit = 8;

QString projectFilter() {
    return ProjectFiles::tr("Lutin projects (*.lutin)");
}

} // namespace

ProjectFiles::ProjectFiles(QWidget& window) : window_(window) {}

QStringList ProjectFiles::recent() {
    return QSettings().value("recent").toStringList();
}

void ProjectFiles::start(Project project, const QString& name) {
    if (mayLeave())
        replace(std::make_unique<Document>(std::move(project), QString(), name.isEmpty() ? tr("untitled") : name));
}

void ProjectFiles::openExample(const std::string& name) {
    if (auto project = exampleProject(name))
        start(std::move(*project), toQt(name));
    else
        showError(&window_, tr("The example could not be opened."), project.error());
}

void ProjectFiles::chooseAndOpen() {
    if (const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Project"), lastFolder(), projectFilter());
        !path.isEmpty())
        open(path);
}

void ProjectFiles::open(const QString& path) {
    // Asked first, because saving may change the very file that is to be read.
    if (!mayLeave())
        return;
    const QFileInfo file(path);
    auto stored =
        runWithProgress(window_, tr("Opening %1…").arg(file.fileName()), [path] { return readStoredProject(path); });
    if (!stored)
        return;
    if (!stored->project) {
        showError(&window_, tr("The project could not be opened."), stored->project.error());
        return;
    }
    remember(file.absoluteFilePath());
    replace(std::make_unique<Document>(std::move(*stored->project), file.absoluteFilePath(), QString(), stored->stamp));
}

bool ProjectFiles::save() {
    return document_->path().isEmpty() ? saveAs() : saveTo(document_->path(), true);
}

bool ProjectFiles::userOverwrites() {
    QMessageBox box(QMessageBox::Warning, tr("Changed on Disc"),
                    tr("Another program has changed “%1”. Saving would lose its changes; Save As keeps both versions.")
                        .arg(document_->name()),
                    QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

bool ProjectFiles::saveAs() {
    QFileDialog dialog(&window_, tr("Save Project"), QDir(lastFolder()).filePath(document_->name() + ".lutin"),
                       projectFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("lutin");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().constFirst();
    // Files that were exported before the project had a folder can now be named from it.
    if (document_->path().isEmpty())
        document_->edit(tr("Change File"), [&](Project& project) {
            for (ExportSettings& settings : project.exports)
                settings.file = QFileInfo(path).dir().relativeFilePath(toQt(settings.file)).toStdString();
        });
    return saveTo(path, false);
}

void ProjectFiles::close() {
    if (mayLeave())
        replace(nullptr);
}

bool ProjectFiles::mayLeave() {
    finishTyping();
    if (!document_ || !document_->isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(document_->name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("Do&n't Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void ProjectFiles::take(const QStringList& paths) {
    if (paths.size() == 1 && paths.front().endsWith(".lutin", Qt::CaseInsensitive))
        open(paths.front());
    else
        import(paths);
}

void ProjectFiles::replace(std::unique_ptr<Document> document) {
    std::swap(document_, document);
    emit documentChanged();
}

bool ProjectFiles::saveTo(const QString& path, bool expectsOwnFile) {
    struct Draft {
        Result<std::string> text;
        QByteArray stamp;
        QByteArray replacedStamp;
    };
    finishTyping();
    document_->endGesture();
    const Project project = document_->project();
    const QString label = tr("Saving %1…").arg(QFileInfo(path).fileName());
    const auto draft = runWithProgress(window_, label, [project, path] {
        auto text = textToSave(path.toStdString(), project);
        QByteArray stamp = text ? stampOf(asBytes(*text)) : QByteArray();
        return Draft{std::move(text), std::move(stamp), stampOfFile(path)};
    });
    if (!draft)
        return false;
    const bool isTheirs = !draft->replacedStamp.isEmpty() && draft->replacedStamp != document_->diskStamp();
    if (draft->text && expectsOwnFile && isTheirs && !userOverwrites())
        return false;
    const auto write = [&] {
        return draft->text.and_then(
            [&](const std::string& text) { return writeFile(path.toStdString(), asBytes(text)); });
    };
    if (const auto written = *runWithProgress(window_, label, write, Cancelling::Refused); !written) {
        showError(&window_, tr("The project was not saved."), written.error());
        return false;
    }
    // An edit that was already on its way may have landed during the wait.
    if (document_->project() != project) {
        document_->setDiskStamp(draft->stamp);
        return saveTo(path, expectsOwnFile);
    }
    document_->markSaved(path, draft->stamp);
    remember(document_->path());
    emit announced(tr("Saved %1").arg(QDir::toNativeSeparators(document_->path())));
    return true;
}

void ProjectFiles::remember(const QString& path) {
    QStringList paths = recent();
    paths.removeAll(path);
    paths.prepend(path);
    paths = paths.mid(0, recentLimit);
    const QString folder = QFileInfo(path).absolutePath();
    QSettings settings;
    // Writing the settings waits for the disc.
    if (paths == recent() && settings.value("folder") == folder)
        return;
    settings.setValue("recent", paths);
    settings.setValue("folder", folder);
}

QString ProjectFiles::lastFolder() const {
    if (document_ && !document_->path().isEmpty())
        return QFileInfo(document_->path()).absolutePath();
    return QSettings().value("folder", QDir::homePath()).toString();
}

} // namespace lutin::gui
