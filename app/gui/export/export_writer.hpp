#pragma once

#include "app/gui/document/document.hpp"
#include "exporters/export/export.hpp"

#include <QSet>
#include <QWidget>

namespace lutin::gui {

/// Writes a document's exports, all or none, and asks first about any file that may not be the project's to write.
class ExportWriter : public QObject {
    Q_OBJECT

public:
    ExportWriter(const Document& document, QWidget& parent);

    /// The names of the files. If there are none, the user knows why.
    QStringList write(const std::vector<ExportSettings>& exports);
    /// The user has picked this file in a dialog. `replacing` is whether that asked about overwriting it.
    void allow(const QString& path, bool replacing);

private:
    /// Where a file would really go, past any links, and what is there.
    struct Target {
        enum Holds { NothingToLose, UsersSource, OtherData };

        QString path;
        bool isOutside = false;
        Holds holds = NothingToLose;
    };

    struct Plan {
        ExportedFiles files;
        std::vector<Target> targets;
    };

    static Result<Plan> makePlan(const Project& project, const std::vector<ExportSettings>& exports,
                                 const std::string& folder);
    std::optional<Plan> plan(const std::vector<ExportSettings>& exports);
    QStringList questionsAbout(const std::vector<Target>& targets) const;
    bool userAgrees(const QString& question);
    void remember();

    const Document& document_;
    QWidget& parent_;
    /// The files that this project may write. A project cannot vouch for itself, so they are kept on this computer.
    QSet<QString> allowed_;
    /// Source that may be replaced once. After that it says itself who wrote it.
    QSet<QString> givenUp_;
};

} // namespace lutin::gui
