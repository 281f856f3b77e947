#pragma once

#include "app/gui/document/background.hpp"
#include "app/gui/shell/import_form.hpp"
#include "app/gui/shell/import_preview.hpp"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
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
    const Imported& imported() const { return trial_->imported; }
    /// Whether what is shown is still behind the form.
    bool isBusy() const { return pending_.isActive() || trying_.isBusy() || drawing_.isBusy(); }

    void accept() override;

private:
    /// The import, tried with one set of options. Its pages refer to it, so it stays in its place.
    struct Trial {
        Project project;
        std::shared_ptr<const ImportInputs> inputs;
        Result<ImportOptions> options;
        Imported imported;
        Result<> done;
        ImportedPicture uncut;
        std::vector<ImportPage> pages;
    };

    QWidget* makePreview();
    void tryImport();
    void showTrial();
    void showPage();
    void drawShownPage();
    ImportPage shownPage() const;

    bool startsProject_;
    std::vector<std::string> paths_;
    std::shared_ptr<const Trial> trial_;
    QTimer pending_;
    QTimer slow_;
    Background trying_;
    Background drawing_;
    ImportForm* form_;
    QComboBox* page_ = new QComboBox;
    QCheckBox* original_ = new QCheckBox(tr("Show the original"));
    ImportCanvas* canvas_ = new ImportCanvas;
    QListWidget* flaws_ = new QListWidget;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* notes_;
    QLabel* obstacle_;
    QPushButton* merge_;
    QPushButton* accept_;
};

} // namespace lutin::gui
