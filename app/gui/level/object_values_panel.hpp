#pragma once

#include "app/gui/widgets/form.hpp"

namespace lutin::gui {

/// The values of the selected objects of the user's types, which keep within each field's range.
class ObjectValuesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectValuesPanel(Document& document);

    void refresh();

private:
    const MapObject* current() const;
    void setValue(Project& project, int field, int value) const;

    Document& document_;
    ObjectType shownType_;
    Form* form_ = nullptr;
};

} // namespace lutin::gui
