#pragma once

#include "exporters/import/import.hpp"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace lutin::gui {

/// Asks how pictures are cut into sprites and which inks they take, and shows what would come of it.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `choosesMode`, the project is an empty one whose screen mode the user may still set.
    ImportDialog(Project project, bool choosesMode, std::vector<std::string> paths, QSize pictureSize, QWidget* parent);

    /// Valid once the dialog is accepted.
    const Imported& imported() const { return *imported_; }

private:
    Result<ImportOptions> options() const;
    void tryImport();
    QPixmap sheetOf(const CpcContent& content) const;

    Project project_;
    std::vector<std::string> paths_;
    Result<Imported> imported_;
    QSpinBox* cellWidth_;
    QSpinBox* cellHeight_;
    QLineEdit* inks_;
    QLabel* sheet_;
    QLabel* notes_;
    QPushButton* accept_;
};

} // namespace lutin::gui
