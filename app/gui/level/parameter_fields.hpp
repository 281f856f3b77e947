#pragma once

// The engines' settings as form rows, from their one description in model/project/parameters.hpp.

#include "app/gui/widgets/form.hpp"
#include "app/gui/widgets/parts.hpp"

namespace lutin::gui {

/// `findRules` returns a reference to the rules within the project that it is given, constant or not.
template <class Rules, class FindRules>
void addParameterFields(Form& form, const Document& document, FindRules findRules) {
    const auto shown = [](std::string_view text) { return toQt(localised(text)); };
    std::string_view group;
    for (const Parameter<Rules>& parameter : parametersOf<Rules>()) {
        if (std::exchange(group, parameter.group) != parameter.group)
            form.addHeading(shown(group));
        QString help = shown(parameter.help);
        if (!parameter.label.empty())
            help = toQt(parameter.label) + ": " + help;
        // A choice is shown by its place in the list.
        const int first = parameter.kind == ParameterKind::Choice ? parameter.minimum : 0;
        const Field<int> field{
            shown(parameter.name), help,
            [=, &document, &parameter] { return findRules(document.project()).*parameter.field - first; },
            [=, &parameter](Project& project, int value) {
                findRules(project).*parameter.field = lowByte(value + first);
            }};
        if (parameter.kind == ParameterKind::Switch) {
            form.addSwitch(field);
        } else if (parameter.kind == ParameterKind::Choice) {
            QStringList choices;
            std::ranges::transform(parameter.choices, std::back_inserter(choices), shown);
            form.addChoice(field, choices);
        } else {
            QSpinBox* box = form.addNumber(field, parameter.minimum, parameter.maximum);
            if (parameter.kind == ParameterKind::NumberOrOff)
                box->setSpecialValueText(Form::tr("off"));
            if constexpr (std::is_same_v<Rules, ArenaGameRules>)
                if (parameter.field == &Rules::minePen)
                    form.onRefresh([=, &document] {
                        box->setMaximum(cpc::penCount(document.cpc().mode) - 1);
                        box->setValue(field.get());
                    });
        }
    }
}

} // namespace lutin::gui
