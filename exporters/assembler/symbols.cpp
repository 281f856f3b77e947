#include "exporters/assembler/symbols.hpp"

#include "exporters/assembler/labels.hpp"

#include <utility>

namespace lutin::assembler {
namespace {

/// Parts a local name from its scope. No name can hold it.
constexpr char scopeEnd = ' ';

} // namespace

std::string Symbols::scoped(std::string_view name) const {
    return name.starts_with('.') ? scope_ + scopeEnd + std::string(name.substr(1)) : std::string(name);
}

void Symbols::defineLabel(std::string_view name, std::int64_t address) {
    define(name, address, false);
    if (!name.starts_with('.'))
        scope_ = name;
}

void Symbols::define(std::string_view name, std::int64_t value, bool isVariable) {
    Symbol& symbol = exact_[scoped(name)];
    if (symbol.pass == pass_ && !isVariable) {
        symbol.ambiguous = symbol.ambiguous || symbol.value != value;
        return;
    }
    changed_ = changed_ || symbol.pass == 0 || (!isVariable && symbol.value != value);
    symbol.value = value;
    symbol.pass = pass_;
}

bool Symbols::isDefined(std::string_view name) const {
    const auto found = exact_.find(scoped(name));
    return found != exact_.end() && found->second.pass == pass_;
}

const Symbols::Symbol* Symbols::find(std::string_view name) {
    const Symbol* symbol = nullptr;
    if (const auto found = exact_.find(scoped(name)); found != exact_.end())
        symbol = &found->second;
    else if (const auto alike = loose_.find(upperCase(name.substr(name[0] == '.' ? 1 : 0))); alike != loose_.end())
        symbol = alike->second;
    lookedAhead_ = lookedAhead_ || symbol == nullptr || symbol->pass != pass_;
    return symbol;
}

bool Symbols::needAnotherPass() {
    const bool needed = std::exchange(lookedAhead_, false) && std::exchange(changed_, false);
    if (!needed)
        return false;
    static constexpr Symbol twoMeanings{.ambiguous = true};
    const auto alsoCall = [&](const std::string& name, const Symbol& symbol) {
        const Symbol*& known = loose_.try_emplace(upperCase(name), &symbol).first->second;
        known = known == &symbol ? known : &twoMeanings;
    };
    for (const auto& [name, symbol] : exact_) {
        const auto split = name.find(scopeEnd);
        alsoCall(name.substr(split + 1), symbol);
        if (split != std::string::npos)
            alsoCall(name.substr(0, split) + '.' + name.substr(split + 1), symbol);
    }
    scope_.clear();
    ++pass_;
    return true;
}

} // namespace lutin::assembler
