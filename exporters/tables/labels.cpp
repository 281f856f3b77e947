#include "exporters/tables/labels.hpp"

#include <QString>
#include <fmt/format.h>

namespace lutin {

std::string LabelMaker::make(std::string_view prefix, const std::string& name) {
    constexpr std::size_t longestStem = 48; // leaves room for suffixes within sjasmplus's 64 characters
    std::string stem(prefix);
    // Decomposing parts a letter from its accent, so that "araña" becomes "arana".
    for (QChar character : QString::fromStdString(name).normalized(QString::NormalizationForm_KD).toLower()) {
        if (stem.size() == longestStem || character.isMark())
            continue;
        if (character.unicode() < 128 && character.isLetterOrNumber())
            stem += character.toLatin1();
        else if (!stem.ends_with('_'))
            stem += '_';
    }
    while (stem.ends_with('_'))
        stem.pop_back();
    std::string label = stem;
    while (!taken_.try_emplace(label, 1).second)
        label = fmt::format("{}_{}", stem, ++taken_[stem]);
    return label;
}

} // namespace lutin
