#include "exporters/project_file/field.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lutin {

Field Field::operator[](std::string_view key) const {
    if (!holds(Json::Kind::Object, later("an object in { }")))
        return {nullptr, fault_, key};
    if (!isReading())
        return {&node_->children.emplace_back(Json{.key = std::string(key)}), nullptr, key};
    Field member(nullptr, fault_, key);
    for (Json& child : node_->children) {
        if (child.key != key)
            continue;
        child.known = true;
        if (std::exchange(member.node_, &child) != nullptr)
            member.refuse(phrase("is given twice"));
    }
    return member;
}

Field Field::required(std::string_view key) const {
    const Field member = (*this)[key];
    if (!member.isPresent())
        refuse(phrase("lacks the key \"{}\"", key));
    return member;
}

Field Field::onlyIf(bool wanted, std::string_view key) const {
    return wanted || isReading() ? (*this)[key] : Field(nullptr, nullptr, key);
}

Field Field::tall() const {
    if (isPresent())
        node_->tall = true;
    return *this;
}

void Field::refuse(const std::string& cause) const {
    if (isReading() && isPresent())
        *fault_ = Error{.line = node_->line, .cause = fmt::format("{} {}", name_, cause)};
}

void Field::text(std::string& value) const {
    if (!holds(Json::Kind::Text, later("text in quotes")))
        return;
    if (isReading())
        value = std::move(node_->text);
    else
        node_->text = value;
}

void Field::refuseUnknownKeys() const {
    for (int index = 0; isPresent() && index < sizeOf(node_->children); ++index) {
        Json& child = node_->children[index];
        const bool isMember = node_->kind == Json::Kind::Object;
        if (isMember && !child.known)
            Field(&child, fault_, name_).refuse(phrase("has the unknown key \"{:.64}\"", child.key));
        Field(&child, fault_, isMember ? child.key : name_).refuseUnknownKeys();
    }
}

bool Field::holds(Json::Kind kind, std::string_view expected) const {
    if (isPresent() && !isReading())
        node_->kind = kind;
    if (isPresent() && node_->kind != kind)
        refuse(phrase("must be {}", localised(expected)));
    return isPresent();
}

int Field::transferNumber(int value, int minimum, int maximum) const {
    if (!holds(Json::Kind::Integer, later("a whole number")))
        return value;
    if (!isReading())
        node_->integer = value;
    if (node_->integer < minimum || node_->integer > maximum)
        refuse(phrase("must be from {} to {}, not {}", minimum, maximum, node_->integer));
    return isPresent() ? static_cast<int>(node_->integer) : value;
}

bool Field::transferFlag(bool value) const {
    if (!holds(Json::Kind::Flag, later("true or false")))
        return value;
    if (!isReading())
        node_->integer = value ? 1 : 0;
    return node_->integer != 0;
}

int Field::transferChoice(int index, const std::vector<std::string_view>& names) const {
    std::string name(index >= 0 && index < sizeOf(names) ? names[index] : "");
    text(name);
    const auto found = std::ranges::find(names, name);
    if (found != names.end())
        return static_cast<int>(found - names.begin());
    refuse(phrase("must be one of \"{}\", not \"{:.64}\"", fmt::join(names, "\", \""), name));
    return index;
}

int Field::transferSize(int size, int fewest, int most) const {
    if (!holds(Json::Kind::List, later("a list in [ ]")))
        return size;
    if (!isReading())
        node_->children.resize(size);
    const int found = sizeOf(node_->children);
    if (fewest == most && found != most)
        refuse(phrase("must have {} entries, not {}", most, found));
    else if (found < fewest)
        refuse(phrase("must not be empty"));
    else if (found > most)
        refuse(phrase("has {} entries, and the limit is {}", found, most));
    return isPresent() ? found : size;
}

} // namespace lutin
