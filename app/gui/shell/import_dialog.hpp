#pragma once

#include "app/gui/shell/import_form.hpp"
#include "app/gui/shell/import_preview.hpp"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTimer>

namespace lutin::gui {

/// Asks what files are to become, and shows what would come of it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `startsProject`, `project` is an empty one whose machine the user may still choose.
    ImportDialog(Project project, bool startsProject, std::vector<std::string> paths, ImportInputs inputs,
                 QWidget* parent);

    /// Valid once the dialog is accepted.
    const Imported& imported() const { return imported_; }

    void accept() override;

private:
    QWidget* makePreview();
    void tryImport();
    void showPage();

    Project project_;
    bool startsProject_;
    std::vector<std::string> paths_;
    ImportInputs inputs_;
    Imported imported_;
    std::vector<ImportPage> pages_;
    QTimer pending_;
    ImportForm* form_;
    QComboBox* page_ = new QComboBox;
    QCheckBox* original_ = new QCheckBox(tr("Show the original"));
    ImportCanvas* canvas_ = new ImportCanvas;
    QListWidget* flaws_ = new QListWidget;
    QLabel* notes_;
    QLabel* obstacle_;
    QPushButton* merge_;
    QPushButton* accept_;
};

} // namespace lutin::gui
