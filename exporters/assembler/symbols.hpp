#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

namespace lutin::assembler {

/// Labels and constants. Values last from one pass over the source to the next, which resolves forward references.
class Symbols {
public:
    /// A name with a leading dot belongs to the last label without one.
    void defineLabel(std::string_view name, std::int64_t address);
    /// Only a variable may change. Any other name that is given two values has neither.
    void define(std::string_view name, std::int64_t value, bool isVariable);

    int count() const { return static_cast<int>(exact_.size()); }
    /// Whether this pass has met the name yet.
    bool isDefined(std::string_view name) const;

    struct Symbol {
        std::int64_t value = 0;
        int pass = 0;
        bool ambiguous = false;
    };
    /// Tries the exact name, then any letter case, with or without a leading dot.
    const Symbol* find(std::string_view name);

    /// Ends a pass, and returns whether another could give other values.
    bool needAnotherPass();

private:
    std::string scoped(std::string_view name) const;

    std::unordered_map<std::string, Symbol> exact_;
    std::unordered_map<std::string, const Symbol*> loose_;
    std::string scope_;
    int pass_ = 1;
    bool lookedAhead_ = false;
    bool changed_ = false;
};

} // namespace lutin::assembler
