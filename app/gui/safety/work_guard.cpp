#include "app/gui/safety/work_guard.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QDateTime>
#include <QMessageBox>
#include <QPushButton>

namespace lutin::gui {

WorkGuard::WorkGuard(ProjectFiles& files, QWidget& window) : files_(files), window_(window) {
    connect(&files, &ProjectFiles::documentChanged, this, &WorkGuard::guardDocument);
}

void WorkGuard::guardDocument() {
    autosave_.reset();
    watch_.reset();
    Document* document = files_.document();
    if (document == nullptr)
        return;
    autosave_.emplace(*document, recovered_ ? std::move(recovered_) : std::make_unique<RecoveryCopy>());
    watch_.emplace(*document, window_);
    connect(&*autosave_, &Autosave::failed, this, &WorkGuard::announced);
    connect(&*watch_, &DiskWatch::announced, this, &WorkGuard::announced);
}

void WorkGuard::offerRecovery() {
    for (auto& copy : RecoveryCopy::abandoned())
        if (offer(std::move(copy)))
            return;
}

bool WorkGuard::offer(std::unique_ptr<RecoveryCopy> copy) {
    const RecoveryCopy::Origin origin = copy->origin();
    auto read = runWithProgress(window_, tr("Reading unsaved work on “%1”…").arg(origin.name),
                                [path = copy->projectPath().toStdString()] { return loadProject(path); });
    if (!read)
        return false;
    Result<Project>& project = *read;
    if (!project) {
        project.error().file = copy->setAside().toStdString();
        showError(&window_, tr("Unsaved work on “%1” could not be recovered. Its file has been kept.").arg(origin.name),
                  project.error());
        return false;
    }
    const QString time = QLocale().toString(QFileInfo(copy->projectPath()).lastModified(), QLocale::ShortFormat);
    QMessageBox box(QMessageBox::Question, tr("Recover Unsaved Work"),
                    tr("Lutin ended with unsaved work on “%1”, from %2.").arg(origin.name, time), {}, &window_);
    box.setTextFormat(Qt::PlainText);
    QPushButton* recover = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton* discard = box.addButton(tr("&Discard It"), QMessageBox::DestructiveRole);
    box.addButton(tr("&Later"), QMessageBox::RejectRole);
    box.setDefaultButton(recover);
    box.exec();
    if (box.clickedButton() == discard)
        copy->remove();
    if (box.clickedButton() != recover || !files_.mayLeave())
        return false;

    auto document = std::make_unique<Document>(std::move(*project), origin.path, origin.name, origin.diskStamp);
    document->history().resetClean();
    recovered_ = std::move(copy);
    files_.replace(std::move(document));
    return true;
}

} // namespace lutin::gui
