#pragma once

// One description of every engine setting. It drives the project file, the forms in the window and the exported
// tables, so a new setting is a field in model/engine and a row in parameters.cpp.

#include "model/base/bytes.hpp"
#include "model/engine/arena_rules.h"
#include "model/engine/maze_rules.h"

#include <string_view>

bool operator==(const ArenaRules& a, const ArenaRules& b);
bool operator==(const ArenaGameRules& a, const ArenaGameRules& b);
bool operator==(const MazeRules& a, const MazeRules& b);

namespace lutin {

enum class ParameterKind {
    Number,
    NumberOrOff, ///< 0 switches the rule off
    Switch,
    Choice,
};

template <class Rules>
struct Parameter {
    std::uint8_t Rules::*field;
    std::string_view key; ///< in the project file
    std::string_view group;
    std::string_view name;
    std::string_view help;
    ParameterKind kind;
    int minimum;
    int maximum;
    int standard;
    std::string_view label = {};                ///< the exported label, for a setting that the 1988 program named
    std::vector<std::string_view> choices = {}; ///< the names of the values, from `minimum` on
};

/// In the order of the struct's fields. `Rules` is ArenaRules, ArenaGameRules or MazeRules.
template <class Rules>
const std::vector<Parameter<Rules>>& parametersOf();

template <>
const std::vector<Parameter<ArenaRules>>& parametersOf();
template <>
const std::vector<Parameter<ArenaGameRules>>& parametersOf();
template <>
const std::vector<Parameter<MazeRules>>& parametersOf();

template <class Rules>
Rules standardRules() {
    Rules rules{};
    for (const auto& parameter : parametersOf<Rules>())
        rules.*parameter.field = lowByte(parameter.standard);
    return rules;
}

enum class MazeRuleSet { Standard, Sample011 };

/// Changes only the settings in which the two rule sets differ.
MazeRules withRuleSet(MazeRules rules, MazeRuleSet set);

} // namespace lutin
