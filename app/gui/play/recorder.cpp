#include "app/gui/play/recorder.hpp"

#include "app/gui/build/output_files.hpp"
#include "app/gui/look/images.hpp"
#include "app/gui/widgets/parts.hpp"
#include "exporters/files/file_io.hpp"
#include "exporters/gif/run_gif.hpp"

#include <QBuffer>
#include <QFileDialog>

namespace lutin::gui {

Recorder::Recorder(const Document& document, PlayTest& play)
    : document_(document), play_(play), progress_(new QProgressBar) {
    QAction* replay = makeAction(this, tr("Save Replay…"), "save", {}, [this] { saveReplay(); });
    QAction* gif = makeAction(this, tr("Save Run as GIF…"), "film", {}, [this] { saveGif(); });
    QAction* png = makeAction(this, tr("Save Frame as PNG…"), "camera", {Qt::Key_F12}, [this] { savePng(); });
    actions_ = {makeAction(this, tr("Open Replay…"), "open", {}, [this] { openReplay(); }), replay, gif, png};
    const auto enable = [=, this] {
        replay->setEnabled(play_.lastTick() > 0);
        gif->setEnabled(play_.lastTick() > 0 && !job_.isBusy());
        png->setEnabled(play_.game() != nullptr);
    };
    connect(&play, &PlayTest::moved, this, enable);
    connect(this, &Recorder::gifStarted, this, enable);
    connect(this, &Recorder::announced, this, enable);
    enable();

    progress_->setAccessibleName(tr("GIF"));
    progress_->setFormat(tr("Making the GIF: %p%"));
    QAction* cancel = makeAction(this, tr("Cancel the GIF"), "close", {}, [this] {
        job_.cancel();
        hide();
        emit announced(tr("The GIF was not saved"));
    });
    packInto(this, Qt::Horizontal, {progress_, makeButton(cancel)}, progress_)->setContentsMargins(10, 6, 8, 0);
    hide();
}

QString Recorder::chooseFile(const QString& title, const QString& filter, const QString& suffix, bool saving) {
    if (play_.state() == PlayTest::State::Running)
        play_.setPaused(true);
    const QDir folder(folder_.isEmpty() ? folderOf(document_) : folder_);
    QString path = saving ? chooseOutput(window(), title, folder.filePath(document_.name() + '.' + suffix), {filter})
                          : QFileDialog::getOpenFileName(window(), title, folder.path(), filter);
    if (!path.isEmpty())
        folder_ = QFileInfo(path).absolutePath();
    return path;
}

void Recorder::write(const QString& path, ByteView content, const QString& remark) {
    const auto written = writeOutput(document_, path, content);
    emit announced(written ? tr("Saved %1").arg(QFileInfo(path).fileName()) + remark : QString());
    if (!written)
        showError(window(), tr("Nothing was saved."), written.error());
}

void Recorder::openReplay() {
    const QString path = chooseFile(tr("Open Replay"), tr("Replays (*.replay);;All files (*)"), "replay", false);
    if (path.isEmpty())
        return;
    auto replay = loadReplay(path.toStdString());
    if (const int levels = levelCount(document_.project()); replay && replay->start.level >= levels)
        replay = failureAt(path.toStdString(), 0, "it is of level {}, and the project has {}", replay->start.level + 1,
                           levels);
    if (replay && replay->inputs.empty())
        replay = failureAt(path.toStdString(), 0, "it has no ticks");
    if (replay)
        emit replayOpened(*replay);
    else
        showError(window(), tr("The replay was not opened."), replay.error());
}

void Recorder::saveReplay() {
    const QString path = chooseFile(tr("Save Replay"), tr("Replays (*.replay)"), "replay", true);
    if (path.isEmpty() || play_.timeline() == nullptr)
        return;
    const QString remark = '\n' + tr("The project was edited during this run, so the same keys may play another game.");
    write(path, asBytes(replayText({play_.options(), play_.inputs()})),
          play_.timeline()->wasEdited() ? remark : QString());
}

void Recorder::saveGif() {
    const QString path = chooseFile(tr("Save Run as GIF"), tr("GIF animations (*.gif)"), "gif", true);
    if (path.isEmpty() || play_.timeline() == nullptr)
        return;
    job_.start(
        [this, run = *play_.timeline(), inputs = play_.inputs(),
         frame = play_.frameMicroseconds()](const std::stop_token& stop) mutable {
            // The part of a replay that has not been watched yet.
            for (run.seek(run.last()); run.now() < sizeOf(inputs) && !stop.stop_requested();)
                run.advance(inputs[run.now()]);
            return runGif(std::move(run), frame, stop, [&](int percent) {
                Background::post(stop, [this, percent] { progress_->setValue(percent); });
            });
        },
        [this, path](const std::optional<Bytes>& gif) {
            hide();
            write(path, *gif);
        });
    progress_->setValue(0);
    show();
    emit gifStarted();
}

void Recorder::savePng() {
    const QString path = chooseFile(tr("Save Frame as PNG"), tr("PNG pictures (*.png)"), "png", true);
    if (path.isEmpty() || play_.game() == nullptr)
        return;
    QBuffer file;
    toTrueShape(play_.render()).save(&file, "png");
    write(path, Bytes(file.data().begin(), file.data().end()));
}

} // namespace lutin::gui
