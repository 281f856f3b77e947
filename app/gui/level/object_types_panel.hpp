#pragma once

#include "app/gui/widgets/form.hpp"

#include <QListWidget>

namespace lutin::gui {

/// Where users define their own types of object: each type's fields, in the order of export.
class ObjectTypesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectTypesPanel(Document& document);

    void refresh();

private:
    template <class AnyProject>
    auto& typeIn(AnyProject& project) const {
        return project.objectTypes[document_.selection().objectType];
    }
    template <class AnyProject>
    auto& fieldIn(AnyProject& project) const {
        return typeIn(project).fields[field_];
    }
    QWidget* makeTypeHeading();
    QWidget* makeFieldHeading();
    void addFieldRows();

    Document& document_;
    QComboBox* types_;
    Form* typeForm_;
    QListWidget* fields_;
    Form* fieldForm_;
    QWidget* details_;
    QAction* removeType_ = nullptr;
    int field_ = 0;
};

} // namespace lutin::gui
