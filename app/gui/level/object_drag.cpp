#include "app/gui/level/object_drag.hpp"

namespace lutin::gui {

Objects selectedObjects(const Selection& selection) {
    Objects objects = selection.otherObjects;
    if (selection.object != noObject)
        objects.push_back(selection.object);
    std::ranges::sort(objects);
    return objects;
}

void selectObjects(Selection& selection, Objects objects) {
    selection.object = objects.empty() ? noObject : objects.back();
    std::erase(objects, selection.object);
    selection.otherObjects = std::move(objects);
}

void selectObjects(Document& document, Objects objects) {
    Selection selection = document.selection();
    selectObjects(selection, std::move(objects));
    document.select(selection);
}

int ObjectDrag::objectAt(Point cell) const {
    for (int object = objectCount(document_.project(), document_.level()) - 1; object >= 0; --object)
        if (rectOf_(object).contains(cell.x, cell.y))
            return object;
    return noObject;
}

void ObjectDrag::press(Point cell, Qt::KeyboardModifiers modifiers) {
    const bool adds = modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const int object = objectAt(cell);
    Objects objects = selectedObjects(document_.selection());
    if (object == noObject)
        return startBand(cell, adds ? objects : Objects());
    const bool wasSelected = std::erase(objects, object) > 0;
    if (!adds && !wasSelected)
        objects.clear();
    if (adds && wasSelected)
        return selectObjects(document_, objects);
    objects.push_back(object);
    selectObjects(document_, objects);
    clicked_ = adds ? noObject : object;
    document_.beginGesture(tr("Move Objects"));
    follow_ = [this, objects, cell](Point to) {
        document_.updateGesture([&](Project& project, Selection&) {
            move_(project, objects, cell, to);
            return Result<>();
        });
    };
}

void ObjectDrag::startBand(Point corner, const Objects& kept) {
    selectObjects(document_, kept);
    follow_ = [this, corner, kept](Point to) {
        band_ = QRect::span({corner.x, corner.y}, {to.x, to.y});
        Objects objects = kept;
        for (int object = 0; object < objectCount(document_.project(), document_.level()); ++object)
            if (rectOf_(object).intersects(band_) && !std::ranges::binary_search(kept, object))
                objects.push_back(object);
        selectObjects(document_, objects);
    };
}

void ObjectDrag::pressToPlace(const QString& name, Point cell, std::function<int(Project&, Point)> place) {
    document_.beginGesture(name);
    follow_ = [this, place = std::move(place)](Point to) {
        document_.updateGesture([&](Project& project, Selection& selection) {
            selectObjects(selection, {place(project, to)});
            return Result<>();
        });
    };
    drag(cell);
}

void ObjectDrag::removeAt(Point cell) {
    if (const int object = objectAt(cell); object != noObject)
        document_.tryEdit(tr("Delete Object"), [object](Project& project, Selection& selection) {
            selectObjects(selection, {});
            return removeObjects(project, selection.level, {object});
        });
}

void ObjectDrag::drag(Point cell) {
    clicked_ = noObject;
    if (follow_)
        follow_(cell);
}

void ObjectDrag::release() {
    document_.endGesture();
    if (clicked_ != noObject && clicked_ == document_.selection().object)
        selectObjects(document_, {clicked_});
    cancel();
}

void ObjectDrag::cancel() {
    document_.cancelGesture();
    follow_ = nullptr;
    clicked_ = noObject;
    band_ = {};
}

} // namespace lutin::gui
