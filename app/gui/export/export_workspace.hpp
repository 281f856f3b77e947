#pragma once

#include "app/gui/export/source_view.hpp"
#include "app/gui/shell/workspace.hpp"
#include "app/gui/widgets/form.hpp"

#include <QLabel>
#include <QTreeWidget>

namespace lutin::gui {

/// Shows what each of the project's exports would write, and writes them.
class ExportWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExportWorkspace(Document& document);

    void refresh() override;
    QString hint() const override;

private:
    /// A project without exports is shown with a first one, which is stored once it is changed or written.
    std::vector<ExportSettings> exports() const;
    ExportSettings current() const { return exports()[document().selection().exportIndex]; }
    ExportSettings& currentIn(Project& project) const;
    QString folder() const;

    void addFields();
    void showTables();
    void takeTables();
    void addExport();
    bool chooseFile();
    void write();
    bool mayReplace(const ExportSettings& settings);

    SourceView* preview_;
    QLabel* summary_;
    Form* form_;
    QTreeWidget* tables_;
    QAction* remove_;
    QSet<QString> confirmed_; ///< files that the user has agreed to replace
};

} // namespace lutin::gui
