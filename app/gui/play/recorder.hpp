#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/play/playtest.hpp"

#include <QProgressBar>

namespace lutin::gui {

/// Keeps a run as a replay, a GIF or a PNG, and opens replays. As a widget it is the progress of a GIF.
class Recorder : public QWidget {
    Q_OBJECT

public:
    Recorder(const Document& document, PlayTest& play);

    const QList<QAction*>& fileActions() const { return actions_; }

signals:
    void replayOpened(const lutin::Replay& replay);
    void gifStarted();
    void announced(const QString& text);

private:
    /// Pauses the game, and asks. Empty if the user gives up.
    QString chooseFile(const QString& title, const QString& filter, const QString& suffix, bool saving);
    void write(const QString& path, ByteView content, const QString& remark = {});
    void openReplay();
    void saveReplay();
    void saveGif();
    void savePng();

    const Document& document_;
    PlayTest& play_;
    QList<QAction*> actions_;
    QProgressBar* progress_;
    QString folder_;
    Background job_;
};

} // namespace lutin::gui
