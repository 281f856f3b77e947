#pragma once

#include "app/gui/play/objects.hpp"

#include <QImage>
#include <QObject>

namespace lutin::gui {

/// What the views of one game lay over it.
class Overlays : public QObject {
    Q_OBJECT

public:
    bool showsMarks() const { return marks_; }
    void setMarks(bool shown) { set(marks_, shown); }

    GameObject inspected() const { return inspected_; }
    /// False until an object is clicked, so that an untouched game is shown as it is.
    bool hasChosen() const { return chosen_; }
    void inspect(std::optional<GameObject> object) {
        chosen_ = object.has_value();
        set(inspected_, object.value_or(GameObject()));
        emit picked();
    }

    /// A pixel for each cell of the danger map, or null.
    const QImage& danger() const { return danger_; }
    void setDanger(const QImage& danger) { set(danger_, danger); }

signals:
    void changed();
    void picked();

private:
    template <class Value>
    void set(Value& field, const Value& value) {
        field = value;
        emit changed();
    }

    bool marks_ = false;
    bool chosen_ = false;
    GameObject inspected_;
    QImage danger_;
};

} // namespace lutin::gui
