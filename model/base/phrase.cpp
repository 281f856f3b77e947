#include "model/base/phrase.hpp"

namespace lutin {
namespace {

Translator installedTranslator = nullptr;

std::string lookUp(std::string_view english, int count, std::string_view otherwise) {
    std::string found = installedTranslator == nullptr ? "" : installedTranslator(std::string(english), count);
    return found.empty() ? std::string(otherwise) : found;
}

std::string_view viewOf(fmt::string_view text) {
    return {text.data(), text.size()};
}

} // namespace

void setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string localised(std::string_view english) {
    return lookUp(english, -1, english);
}

std::string fillPhrase(fmt::string_view english, fmt::format_args arguments) {
    return fmt::vformat(localised(viewOf(english)), arguments);
}

std::string counted(int count, fmt::format_string<int> one, fmt::format_string<int> several) {
    return fmt::format(fmt::runtime(lookUp(viewOf(one), count, viewOf(count == 1 ? one : several))), count);
}

} // namespace lutin
