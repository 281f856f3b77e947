#pragma once

#include "app/gui/document/document.hpp"

#include <QWidget>

namespace lutin::gui {

/// Owns the open document, and does everything that involves its files, asking before any work could be lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of dialogs.
    explicit ProjectFiles(QWidget& window);

    /// Null while no project is open.
    Document* document() const { return document_.get(); }
    /// The latest first.
    static QStringList recent();

    void start(Project project, const QString& name = {});
    void openExample(const std::string& name);
    void chooseAndOpen();
    void open(const QString& path);
    bool save();
    bool saveAs();
    void close();
    /// Offers to save any changes. False if the user would rather stay.
    bool mayLeave();
    /// Drops the open document without asking.
    void replace(std::unique_ptr<Document> document);

    void chooseAndImport();
    /// One undo step. It starts a project if none for the files' machine is open.
    void import(const QStringList& paths);
    /// Opens a project, or imports anything else.
    void take(const QStringList& paths);

signals:
    /// The previous document lives until this returns.
    void documentChanged();
    void announced(const QString& text);

private:
    bool userOverwrites();
    /// With `expectsOwnFile`, it asks before it replaces what another program has put there.
    bool saveTo(const QString& path, bool expectsOwnFile);
    void remember(const QString& path);
    QString lastFolder() const;

    QWidget& window_;
    std::unique_ptr<Document> document_;
};

} // namespace lutin::gui
