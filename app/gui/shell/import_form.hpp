#pragma once

#include "exporters/import/import_inputs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace lutin::gui {

/// An import's options. It shows only those that bear on the files and on what they become.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    /// With `choosesMachine`, the files start a new project.
    ImportForm(const ImportInputs& inputs, const Project& project, bool choosesMachine);

    /// The empty project that the user has chosen.
    Project chosenProject() const;
    Result<ImportOptions> options() const;
    /// Shows the rows that apply, and the values that the import chose for those left to it.
    void reflect(const ImportInputs& inputs, const Imported& tried, const ImportOptions& options);
    void mergeTiles() { merge_->setChecked(true); }

signals:
    void changed();

private:
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QSpinBox* addNumber(const QString& label, int minimum, int maximum, const QString& tip);
    QCheckBox* addSwitch(const QString& label, const QString& tip);
    void showRows(const QList<QWidget*>& fields, bool shown);
    /// What the user has set, or 0 while the box only shows the import's own choice.
    static int setValueOf(const QSpinBox* box);
    static void suggest(QSpinBox* box, int value);
    void reflectRawView(const ImportInputs& inputs, const Project& project, const ImportOptions& options, bool isRaw);

    QFormLayout* form_;
    QComboBox* machine_;
    QComboBox* table_;
    QComboBox* kind_;
    QSpinBox* cellWidth_;
    QSpinBox* cellHeight_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* skip_;
    QComboBox* bits_;
    QComboBox* level_;
    QSpinBox* firstTile_;
    QSpinBox* blank_;
    QLineEdit* inks_ = new QLineEdit;
    QCheckBox* font_;
    QCheckBox* paired_;
    QCheckBox* doubleWidth_;
    QCheckBox* dither_;
    QCheckBox* keepPens_;
    QCheckBox* opaque_;
    QCheckBox* merge_;
};

} // namespace lutin::gui
