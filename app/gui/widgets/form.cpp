#include "app/gui/widgets/form.hpp"

#include "app/gui/widgets/parts.hpp"

#include <QEvent>
#include <QRegularExpressionValidator>

namespace lutin::gui {
namespace {

std::vector<int> typedPictures(const QString& text) {
    std::vector<int> numbers;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts))
        numbers.push_back(word.toInt());
    return numbers;
}

} // namespace

Form::Form(Document& document) : document_(document), rows_(new QFormLayout(this)) {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

// With `class`, lupdate would file the text under Value.
template <typename Value>
void Form::commit(const Field<Value>& field, const Value& value, const QWidget* control) {
    if (!refreshing_)
        document_.edit(
            tr("Change %1").arg(field.label), [&](Project& project) { field.set(project, value); }, control);
}

void Form::addHeading(const QString& title) {
    rows_->addRow(makeHeading(title));
}

void Form::addRow(const QString& label, QWidget* control) {
    auto* name = new QLabel(label);
    name->setToolTip(control->toolTip());
    name->setBuddy(control);
    name->setMinimumWidth(76); // so that forms under each other line up
    rows_->addRow(name, control);
}

void Form::addPair(const QString& label, QWidget* left, QWidget* right) {
    for (QWidget* half : {left, right})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* pair = packed(Qt::Horizontal, {left, right});
    pair->layout()->setSpacing(4);
    addRow(label, pair);
}

QSpinBox* Form::makeNumber(const Field<int>& field, int minimum, int maximum) {
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    // Typing 100 must not pass through a map one tile wide.
    box->setKeyboardTracking(false);
    describe(box, field.label, field.help);
    connect(box, &QSpinBox::valueChanged, this, [=, this](int value) { commit(field, value, box); });
    refreshers_.emplace_back([=] { box->setValue(field.get()); });
    return box;
}

QSpinBox* Form::addNumber(const Field<int>& field, int minimum, int maximum) {
    QSpinBox* box = makeNumber(field, minimum, maximum);
    addRow(field.label, box);
    return box;
}

QCheckBox* Form::addSwitch(const Field<int>& field) {
    auto* box = new QCheckBox(field.label);
    describe(box, field.label, field.help);
    connect(box, &QCheckBox::toggled, this, [=, this](bool on) { commit(field, on ? 1 : 0, nullptr); });
    refreshers_.emplace_back([=] { box->setChecked(field.get() != 0); });
    rows_->addRow(box);
    return box;
}

QComboBox* Form::addChoice(const Field<int>& field, const QStringList& choices) {
    auto* box = new QComboBox;
    box->addItems(choices);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    describe(box, field.label, field.help);
    connect(box, &QComboBox::activated, this, [=, this](int index) { commit(field, index, nullptr); });
    refreshers_.emplace_back([=] { box->setCurrentIndex(field.get()); });
    addRow(field.label, box);
    return box;
}

QLineEdit* Form::addText(const Field<std::string>& field) {
    auto* line = new QLineEdit;
    describe(line, field.label, field.help);
    connect(line, &QLineEdit::textEdited, this,
            [=, this](const QString& text) { commit(field, text.toStdString(), line); });
    refreshers_.emplace_back([=] {
        if (const QString text = toQt(field.get()); text != line->text())
            line->setText(text);
    });
    addRow(field.label, line);
    return line;
}

QLineEdit* Form::addPictureList(const Field<std::vector<int>>& field) {
    static const QRegularExpression bytes(R"([ ,]*((25[0-5]|2[0-4]\d|1?\d?\d)([ ,]+|$)){0,60})");
    auto* line = new QLineEdit;
    line->setValidator(new QRegularExpressionValidator(bytes, line));
    describe(line, field.label, field.help);
    connect(line, &QLineEdit::textEdited, this,
            [=, this](const QString& text) { commit(field, typedPictures(text), line); });
    refreshers_.emplace_back([=] {
        QStringList words;
        for (int number : field.get())
            words.append(QString::number(number));
        if (typedPictures(line->text()) != field.get())
            line->setText(words.join(", "));
    });
    addRow(field.label, line);
    return line;
}

void Form::refresh() {
    refreshing_ = true;
    for (const auto& refresher : refreshers_)
        refresher();
    refreshing_ = false;
}

void Form::refreshIf(bool exists) {
    // Hiding a control takes its focus, which must not commit anything.
    refreshing_ = true;
    setHidden(!exists);
    refreshing_ = false;
    if (exists)
        refresh();
}

/// Scrolling a long form must not change the values that pass under the mouse.
bool Form::eventFilter(QObject* watched, QEvent* event) {
    if (isUndoOverride(*event))
        return true;
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
        return false;
    event->ignore();
    return true;
}

void Form::describe(QWidget* control, const QString& label, const QString& help) {
    control->setAccessibleName(label);
    control->setToolTip(help);
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
}

} // namespace lutin::gui
