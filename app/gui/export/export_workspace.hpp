#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/export/export_options.hpp"
#include "app/gui/export/export_writer.hpp"
#include "app/gui/export/picture_view.hpp"
#include "app/gui/export/source_view.hpp"
#include "app/gui/export/table_list.hpp"
#include "app/gui/shell/workspace.hpp"

#include <QLabel>
#include <QListWidget>

namespace lutin::gui {

/// Shows what each of the project's exports would write, and writes them.
class ExportWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit ExportWorkspace(Document& document);

    void refresh() override;
    QString hint() const override;

private:
    void layOut();
    void showExports();
    void showPreview(const ExportPreview& preview);
    void addExport();
    bool chooseFile();
    void writeAll();
    void writeOnSave();
    QStringList write(const std::vector<ExportSettings>& exports);
    QString pathOf(const ExportSettings& settings) const;

    SourceView* source_ = nullptr;
    PictureView* picture_ = nullptr;
    ExportOptions* options_ = nullptr;
    QListWidget* exports_ = nullptr;
    TableList* tables_ = nullptr;
    QLabel* summary_ = nullptr;
    QAction* writeNow_;
    QAction* add_;
    QAction* remove_;
    ExportWriter writer_;
    QTimer slowPreview_;
    Background previewing_;
};

} // namespace lutin::gui
