#include "app/gui/level/object_types_panel.hpp"

#include "app/gui/level/object_drag.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/project/map_edits.hpp"

namespace lutin::gui {

ObjectTypesPanel::ObjectTypesPanel(Document& document)
    : document_(document), types_(new QComboBox), typeForm_(new Form(document)), fields_(new QListWidget),
      fieldForm_(new Form(document)) {
    types_->setAccessibleName(tr("Object types"));
    types_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    types_->setPlaceholderText(tr("none yet: add one with +"));
    fields_->setAccessibleName(tr("Fields"));
    fields_->setMinimumHeight(70);
    fields_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    typeForm_->addText(fieldAt<std::string>(
        document, tr("Type name"),
        tr("Its labels are made from it"), [this](auto& project) -> auto& { return typeIn(project).name; }));
    addFieldRows();
    details_ = packed(Qt::Vertical, {typeForm_, makeFieldHeading(), fields_, fieldForm_}, fields_);
    details_->layout()->setSpacing(5);
    QLabel* note = makeNote(tr("These objects are for your own engine, and are exported in the table OBJECTS."));
    QBoxLayout* layout = packInto(this, Qt::Vertical, {makeTypeHeading(), note, types_, details_}, details_);
    layout->setSpacing(5);
    layout->addStretch();
    connect(types_, &QComboBox::activated, this, [this](int type) { document_.select(&Selection::objectType, type); });
    connect(fields_, &QListWidget::currentRowChanged, this, [this](int row) {
        field_ = std::max(row, 0);
        fieldForm_->refresh();
    });
}

QWidget* ObjectTypesPanel::makeTypeHeading() {
    QAction* add = makeAction(this, tr("New Object Type"), "add", {}, [this] {
        document_.tryEdit(tr("New Object Type"), [](Project& project, Selection& selection) {
            selection.objectType = sizeOf(project.objectTypes);
            return addObjectType(project, tr("type %1").arg(selection.objectType + 1).toStdString());
        });
    });
    removeType_ = makeAction(this, tr("Delete the Type and Its Objects"), "delete", {}, [this] {
        document_.tryEdit(tr("Delete Object Type"), [](Project& project, Selection& selection) {
            selectObjects(selection, {});
            removeObjectType(project, selection.objectType);
            return Result<>();
        });
    });
    return makeHeading(tr("Your object types"), {add, removeType_});
}

QWidget* ObjectTypesPanel::makeFieldHeading() {
    const auto command = [this](const QString& name, const QString& iconName, auto change) {
        return makeAction(this, name, iconName, {}, [=, this] {
            document_.tryEdit(name, [&](Project& project, Selection& selection) -> Result<> {
                return change(project, selection.objectType, sizeOf(typeIn(project).fields));
            });
        });
    };
    const auto mover = [this](int step) {
        return [this, step](Project& project, int type, int count) {
            const int from = std::exchange(field_, std::clamp(field_ + step, 0, count - 1));
            moveObjectField(project, type, from, field_);
            return Result<>();
        };
    };
    const auto add = [this](Project& project, int type, int count) {
        field_ = count;
        return addObjectField(project, type, tr("field %1").arg(count + 1).toStdString());
    };
    const auto remove = [this](Project& project, int type, int) { return removeObjectField(project, type, field_); };
    return makeHeading(tr("Fields, in export order"),
                       {command(tr("New Field"), "add", add), command(tr("Move Field Up"), "order-up", mover(-1)),
                        command(tr("Move Field Down"), "order-down", mover(1)),
                        command(tr("Delete Field"), "delete", remove)});
}

void ObjectTypesPanel::addFieldRows() {
    const auto member = [this](auto field) {
        return [ this, field ](auto& project) -> auto& {
            return this->fieldIn(project).*field;
        };
    };
    const auto number = [&](const QString& label, const QString& help, int ObjectField::*field) {
        return fieldForm_->makeNumber(fieldAt(document_, label, help, member(field)), ObjectField::lowest,
                                      ObjectField::highest);
    };
    fieldForm_->addText(fieldAt<std::string>(document_, tr("Field name"), {}, member(&ObjectField::name)));
    fieldForm_->addChoice(fieldAt(document_, tr("Holds"), {}, member(&ObjectField::source)),
                          {tr("a value that you set"), tr("the object's x, in tiles"), tr("the object's y, in tiles")});
    const auto setSize = [this](Project& project, int word) {
        ObjectField& field = fieldIn(project);
        // A range that was the size's whole stays so.
        if (field.maximum == (field.word ? 0xFFFF : 0xFF))
            field.maximum = word != 0 ? 0xFFFF : 0xFF;
        field.word = word != 0;
    };
    fieldForm_->addChoice({tr("Stored as"), {}, [this] { return fieldIn(document_.project()).word ? 1 : 0; }, setSize},
                          {tr("a byte"), tr("a word, low byte first")});
    const QString help = tr("A value outside the range is an error. Negative values are stored in two's complement.");
    QSpinBox* minimum = number(tr("Minimum"), help, &ObjectField::minimum);
    fieldForm_->addPair(tr("Range"), minimum, number(tr("Maximum"), help, &ObjectField::maximum));
    QSpinBox* initial = number(tr("Default"), tr("What a new object starts with"), &ObjectField::initial);
    fieldForm_->addRow(tr("Default"), initial);
    fieldForm_->onRefresh(
        [=, this] { initial->setEnabled(fieldIn(document_.project()).source == FieldSource::Value); });
}

void ObjectTypesPanel::refresh() {
    const auto& types = document_.project().objectTypes;
    types_->clear();
    for (const ObjectType& type : types)
        types_->addItem(toQt(type.name));
    removeType_->setEnabled(!types.empty());
    typeForm_->refreshIf(!types.empty());
    if (!types.empty()) {
        types_->setCurrentIndex(document_.selection().objectType);
        const auto& fields = typeIn(document_.project()).fields;
        const QSignalBlocker blocker(fields_);
        field_ = std::min(field_, sizeOf(fields) - 1);
        fields_->clear();
        for (const ObjectField& field : fields) {
            const auto [low, high] = fieldRange(field);
            fields_->addItem(tr("%1 · %2, %3 to %4")
                                 .arg(toQt(field.name), field.word ? tr("word") : tr("byte"), QString::number(low),
                                      QString::number(high)));
        }
        fields_->setCurrentRow(field_);
    }
    fieldForm_->refreshIf(!types.empty());
    details_->setHidden(types.empty());
}

} // namespace lutin::gui
