#pragma once

#include "app/gui/document/document.hpp"

#include <QLockFile>

namespace lutin::gui {

/// A copy of unsaved work in the user's data folder: an ordinary project file, a note of where it belongs, and a lock
/// that shows whether the editor which keeps it still runs.
class RecoveryCopy {
public:
    struct Origin {
        QString path;
        QString name;
        QByteArray diskStamp;
    };

    /// A new one, for which nothing is written yet.
    RecoveryCopy();
    /// Those that an editor left behind when it did not end in order, the latest first. They are locked on return.
    static std::vector<std::unique_ptr<RecoveryCopy>> abandoned();

    QString projectPath() const { return stem_ + ".lutin"; }
    Origin origin() const;

    /// From any thread. Once `stop` is requested, no write can come after `remove`.
    Result<> write(const Project& project, const Origin& origin, const std::stop_token& stop = {});
    void remove();
    /// Keeps the file under a name that is not offered again, and returns that.
    QString setAside();

private:
    explicit RecoveryCopy(QString stem);

    QString stem_;
    QLockFile lock_;
    std::mutex writing_;
};

/// Keeps a document's RecoveryCopy a few seconds behind it, writing in the background.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, std::unique_ptr<RecoveryCopy> copy);
    /// Removes the copy: by now the user has saved the work or given it up.
    ~Autosave() override;

signals:
    /// Once for each run of failures.
    void failed(const QString& cause);

private:
    void update();

    Document& document_;
    std::shared_ptr<RecoveryCopy> copy_;
    bool failing_ = false;
    QTimer delay_;
    Background writing_;
};

} // namespace lutin::gui
