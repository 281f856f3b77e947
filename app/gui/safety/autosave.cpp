#include "app/gui/safety/autosave.hpp"

#include "exporters/files/file_io.hpp"
#include "exporters/project_file/project_file.hpp"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace lutin::gui {
namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoveryCopy::RecoveryCopy() : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryCopy::RecoveryCopy(QString stem) : stem_(std::move(stem)), lock_(stem_ + ".lock") {
    // A lock is stale when its process is gone, never merely because it is old.
    lock_.setStaleLockTime(0);
}

std::vector<std::unique_ptr<RecoveryCopy>> RecoveryCopy::abandoned() {
    std::vector<std::unique_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.lutin"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<RecoveryCopy> copy(new RecoveryCopy(file.dir().filePath(file.completeBaseName())));
        if (copy->lock_.tryLock(0))
            copies.push_back(std::move(copy));
    }
    return copies;
}

RecoveryCopy::Origin RecoveryCopy::origin() const {
    const QSettings note(stem_ + ".ini", QSettings::IniFormat);
    return {note.value("path").toString(), note.value("name", Autosave::tr("untitled")).toString(),
            note.value("stamp").toByteArray()};
}

Result<> RecoveryCopy::write(const Project& project, const Origin& origin, const std::stop_token& stop) {
    const std::string text = projectText(project);
    const std::scoped_lock turn(writing_);
    if (stop.stop_requested())
        return {};
    QFileInfo(stem_).dir().mkpath(".");
    if (!lock_.isLocked())
        lock_.tryLock(0);
    QSettings note(stem_ + ".ini", QSettings::IniFormat);
    note.setValue("path", origin.path);
    note.setValue("name", origin.name);
    note.setValue("stamp", origin.diskStamp);
    note.sync();
    return writeFile(projectPath().toStdString(), asBytes(text));
}

void RecoveryCopy::remove() {
    const std::scoped_lock turn(writing_);
    QFile::remove(projectPath());
    QFile::remove(stem_ + ".ini");
}

QString RecoveryCopy::setAside() {
    const QString kept = projectPath() + ".damaged";
    return QFile::rename(projectPath(), kept) ? kept : projectPath();
}

Autosave::Autosave(Document& document, std::unique_ptr<RecoveryCopy> copy)
    : document_(document), copy_(std::move(copy)) {
    constexpr int delayMilliseconds = 3000;
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Autosave::update);
    connect(&document, &Document::saved, this, &Autosave::update);
    // The wait runs from the first change, so that steady work cannot put it off.
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::changed, this, schedule);
    connect(&document, &Document::previewed, this, schedule);
    connect(&document.history(), &QUndoStack::cleanChanged, this, schedule);
}

Autosave::~Autosave() {
    writing_.cancel();
    copy_->remove();
}

void Autosave::update() {
    if (!document_.isModified() && !document_.isInGesture()) {
        writing_.cancel();
        copy_->remove();
        return;
    }
    // A copy that is slow to make must not be given up for the next one.
    if (writing_.isBusy()) {
        delay_.start();
        return;
    }
    const RecoveryCopy::Origin origin{document_.path(), document_.name(), document_.diskStamp()};
    writing_.start([copy = copy_, project = document_.project(),
                    origin](const std::stop_token& stop) { return copy->write(project, origin, stop); },
                   [this](const Result<>& written) {
                       if (!std::exchange(failing_, !written) && !written)
                           emit failed(tr("Unsaved work cannot be kept safe from a crash.\n%1")
                                           .arg(QString::fromStdString(written.error().text())));
                   });
}

} // namespace lutin::gui
