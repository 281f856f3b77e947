#pragma once

#include "exporters/project_file/json.hpp"
#include "model/base/bytes.hpp"

#include <array>
#include <climits>
#include <optional>

namespace lutin {

/// A place in a JSON tree that is being read or written, so that one description of a format serves both ways.
///
/// Each transfer stores its argument when writing and sets it when reading. A missing key leaves the argument as it
/// was. Reading keeps the first fault, and after it every transfer does nothing.
class Field {
public:
    static Field writing(Json& root) { return {&root, nullptr, {}}; }
    static Field reading(Json& root, std::optional<Error>& fault) { return {&root, &fault, "the project"}; }

    bool isReading() const { return fault_ != nullptr; }
    bool isPresent() const { return node_ != nullptr && !(isReading() && fault_->has_value()); }

    Field operator[](std::string_view key) const;
    Field required(std::string_view key) const;
    /// A key that is only written when `wanted`.
    Field onlyIf(bool wanted, std::string_view key) const;
    /// Asks for one child a line.
    Field tall() const;

    /// `cause` follows the key's name, as in "must be even". It does nothing when writing.
    void refuse(const std::string& cause) const;

    template <class Integer>
    void number(Integer& value, int minimum, int maximum) const {
        value = static_cast<Integer>(transferNumber(value, minimum, maximum));
    }
    template <class Boolean>
    void flag(Boolean& value) const {
        value = transferFlag(static_cast<bool>(value));
    }
    /// `names` are those of the values from `first` on.
    template <class Value>
    void choice(Value& value, const std::vector<std::string_view>& names, int first = 0) const {
        value = static_cast<Value>(first + transferChoice(static_cast<int>(value) - first, names));
    }
    /// Reading takes the text out of the tree.
    void text(std::string& value) const;

    template <class T, class Transfer>
    void list(std::vector<T>& items, int fewest, int most, Transfer transfer) const {
        items.resize(transferSize(sizeOf(items), fewest, most));
        transferItems(items, transfer);
    }
    template <class T, std::size_t Size, class Transfer>
    void list(std::array<T, Size>& items, Transfer transfer) const {
        transferSize(sizeOf(items), sizeOf(items), sizeOf(items));
        transferItems(items, transfer);
    }

    /// Refuses the first key at or below this place that no transfer asked for.
    void refuseUnknownKeys() const;

    static constexpr int unlimited = INT_MAX;

private:
    Field(Json* node, std::optional<Error>* fault, std::string_view name) : node_(node), fault_(fault), name_(name) {}

    template <class Items, class Transfer>
    void transferItems(Items& items, Transfer transfer) const {
        for (int index = 0; index < sizeOf(items) && isPresent(); ++index)
            transfer(Field(&node_->children[index], fault_, name_), items[index]);
    }

    /// Whether there is a value of this kind to transfer.
    bool holds(Json::Kind kind, std::string_view expected) const;
    int transferNumber(int value, int minimum, int maximum) const;
    bool transferFlag(bool value) const;
    int transferChoice(int index, const std::vector<std::string_view>& names) const;
    int transferSize(int size, int fewest, int most) const;

    Json* node_;
    std::optional<Error>* fault_;
    std::string_view name_;
};

} // namespace lutin
