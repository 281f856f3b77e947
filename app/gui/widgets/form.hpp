#pragma once

#include "app/gui/document/document.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace lutin::gui {

/// A value of the project as a control sees it.
template <class Value>
struct Field {
    QString label;
    QString help;
    std::function<Value()> get;
    std::function<void(Project&, Value)> set;
};

/// A field for the value that `find` returns a reference to. It is given both constant and changeable projects.
template <class Value = int, class Find>
Field<Value> fieldAt(const Document& document, const QString& label, const QString& help, Find find) {
    return {label, help, [&document, find] { return static_cast<Value>(find(document.project())); },
            [find](Project& project, Value value) {
                auto& stored = find(project);
                stored = static_cast<std::remove_reference_t<decltype(stored)>>(std::move(value));
            }};
}

/// Labelled controls that edit the project, each change being an undo step.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(Document& document);

    void addHeading(const QString& title);
    QSpinBox* addNumber(const Field<int>& field, int minimum, int maximum);
    QCheckBox* addSwitch(const Field<int>& field);
    /// The field's value is an index into `choices`.
    QComboBox* addChoice(const Field<int>& field, const QStringList& choices);
    QLineEdit* addText(const Field<std::string>& field);
    /// Picture numbers, typed with spaces or commas between them.
    QLineEdit* addPictureList(const Field<std::vector<int>>& field);
    /// A number that is not given a row, for the caller to lay out.
    QSpinBox* makeNumber(const Field<int>& field, int minimum, int maximum);
    void addRow(const QString& label, QWidget* control);
    void addPair(const QString& label, QWidget* left, QWidget* right);
    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

    /// Shows the project's values. The fields' getters run only here.
    void refresh();
    /// Hides the form while what it edits does not exist.
    void refreshIf(bool exists);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void describe(QWidget* control, const QString& label, const QString& help);
    template <class Value>
    void commit(const Field<Value>& field, const Value& value, const QWidget* control);

    Document& document_;
    QFormLayout* rows_;
    std::vector<std::function<void()>> refreshers_;
    bool refreshing_ = false;
};

} // namespace lutin::gui
