#pragma once

// The engines' settings as form rows, from their one description in model/project/parameters.hpp.

#include "app/gui/widgets/form.hpp"
#include "app/gui/widgets/parts.hpp"

#include <QCoreApplication>

namespace lutin::gui {

/// `findRules` returns a reference to the rules within the project that it is given, constant or not.
template <class Rules, class FindRules>
void addParameterFields(Form& form, const Document& document, FindRules findRules) {
    const auto translated = [](std::string_view text) {
        return QCoreApplication::translate("Parameters", std::string(text).c_str());
    };
    std::string_view group;
    for (const Parameter<Rules>& parameter : parametersOf<Rules>()) {
        if (std::exchange(group, parameter.group) != parameter.group)
            form.addHeading(translated(group));
        QString help = translated(parameter.help);
        if (!parameter.label.empty())
            help = toQt(parameter.label) + ": " + help;
        // A choice is shown by its place in the list.
        const int first = parameter.kind == ParameterKind::Choice ? parameter.minimum : 0;
        const Field<int> field{
            translated(parameter.name), help,
            [=, &document, &parameter] { return findRules(document.project()).*parameter.field - first; },
            [=, &parameter](Project& project, int value) {
                findRules(project).*parameter.field = lowByte(value + first);
            }};
        if (parameter.kind == ParameterKind::Switch) {
            form.addSwitch(field);
        } else if (parameter.kind == ParameterKind::Choice) {
            QStringList choices;
            std::ranges::transform(parameter.choices, std::back_inserter(choices), translated);
            form.addChoice(field, choices);
        } else {
            QSpinBox* box = form.addNumber(field, parameter.minimum, parameter.maximum);
            if (parameter.kind == ParameterKind::NumberOrOff)
                box->setSpecialValueText(Form::tr("off"));
        }
    }
}

} // namespace lutin::gui
