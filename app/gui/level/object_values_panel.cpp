#include "app/gui/level/object_values_panel.hpp"

#include "app/gui/level/object_drag.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/map_edits.hpp"

namespace lutin::gui {

ObjectValuesPanel::ObjectValuesPanel(Document& document) : document_(document) {
    packInto(this, Qt::Vertical, {});
}

const MapObject* ObjectValuesPanel::current() const {
    const int index = document_.selection().object - firstOwnObject(document_.project(), document_.level());
    return index < 0 ? nullptr : &levelObjects(document_.project(), document_.level())[index];
}

void ObjectValuesPanel::setValue(Project& project, int field, int value) const {
    const int first = firstOwnObject(project, document_.level());
    auto& objects = levelObjects(project, document_.level());
    for (int object : selectedObjects(document_.selection()))
        if (object >= first && current() != nullptr && objects[object - first].type == current()->type &&
            field < sizeOf(current()->values))
            objects[object - first].values[field] = value;
}

void ObjectValuesPanel::refresh() {
    if (current() != nullptr && (form_ == nullptr || document_.project().objectTypes[current()->type] != shownType_)) {
        shownType_ = document_.project().objectTypes[current()->type];
        if (form_ != nullptr) {
            form_->refreshIf(false);
            form_->deleteLater();
        }
        form_ = new Form(document_);
        for (int field = 0; field < sizeOf(shownType_.fields); ++field) {
            const auto [low, high] = fieldRange(shownType_.fields[field]);
            if (shownType_.fields[field].source == FieldSource::Value)
                form_->addNumber({toQt(shownType_.fields[field].name), tr("From %1 to %2").arg(low).arg(high),
                                  [this, field] { return current()->values[field]; },
                                  [this, field](Project& project, int value) { setValue(project, field, value); }},
                                 low, high);
        }
        layout()->addWidget(form_);
    }
    if (form_ != nullptr)
        form_->refreshIf(current() != nullptr);
}

} // namespace lutin::gui
