#include "exporters/game/replay.hpp"

#include "exporters/files/file_io.hpp"
#include "model/base/limits.hpp"

#include <QTextStream>

namespace lutin {
namespace {

/// In the order of the Input bits.
constexpr std::string_view keyLetters = "UDLRF";
constexpr int mostWords = 64;

using Words = std::vector<QStringView>;

Result<int> numberIn(QStringView word, int least, int most) {
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        return failure("\"{}\" is not a number from {} to {}", word.left(40).toString().toStdString(), least, most);
    return number;
}

/// Takes the first line off `text`. Only its first few words are kept, since no line may have many.
void takeLine(QStringView& text, Words& words) {
    const auto* end =
        std::find_if(text.begin(), text.end(), [](QChar letter) { return letter == u'\r' || letter == u'\n'; });
    const auto* comment = std::find(text.begin(), end, u'#');
    const auto parts = [](QChar letter) {
        return letter.isSpace() || letter == u',' || letter == u';' || letter == u':' || letter == u'=';
    };
    words.clear();
    for (const auto* at = std::find_if_not(text.begin(), comment, parts); at != comment && sizeOf(words) <= mostWords;
         at = std::find_if_not(words.back().end(), comment, parts))
        words.emplace_back(at, std::find_if(at, comment, parts));
    text = QStringView(end, text.end());
    text = text.mid(text.size() > 1 && text[0] == u'\r' && text[1] == u'\n' ? 2 : 1);
}

Result<> readKeys(const Words& words, Bytes& inputs) {
    const auto ticks = numberIn(words[0], 1, longestReplay);
    if (!ticks)
        return passOn(ticks);
    if (sizeOf(inputs) + *ticks > longestReplay)
        return failure("a replay has at most {} ticks", longestReplay);
    int input = 0;
    for (const QStringView word : std::span(words).subspan(1)) {
        for (const QChar letter : word) {
            const auto bit = keyLetters.find(letter.toUpper().toLatin1());
            if (bit == std::string_view::npos && letter != u'-')
                return failure("\"{}\" is not a key: they are U, D, L, R and F, or - for none",
                               QString(letter.toUpper()).toStdString());
            input |= letter == u'-' ? 0 : 1 << bit;
        }
    }
    inputs.insert(inputs.end(), *ticks, lowByte(input));
    return {};
}

Result<> readLine(const Words& words, Replay& replay) {
    if (words[0][0].isDigit() && sizeOf(words) <= mostWords)
        return readKeys(words, replay.inputs);
    const QString name = words[0].left(40).toString().toLower();
    if (name == "level" && words.size() == 2)
        return numberIn(words[1], 1, limits::levels).map([&](int level) { replay.start.level = level - 1; });
    if (name == "seed" && words.size() == 2)
        return numberIn(words[1], 0, 255).map([&](int seed) { replay.start.seed = seed; });
    if (name == "start" && words.size() == 3)
        return numberIn(words[1], 0, 255).and_then([&](int x) {
            return numberIn(words[2], 0, 255).map([&](int y) { replay.start.start = Point{x, y}; });
        });
    return failure("expected \"level N\", \"seed N\", \"start X Y\", or a number of ticks and their keys");
}

} // namespace

std::string replayText(const Replay& replay) {
    std::string text = fmt::format("# Lutin replay\nlevel {}\n", replay.start.level + 1);
    if (replay.start.seed)
        text += fmt::format("seed {}\n", *replay.start.seed);
    if (replay.start.start)
        text += fmt::format("start {} {}\n", replay.start.start->x, replay.start.start->y);
    for (auto run = replay.inputs.begin(); run != replay.inputs.end();) {
        const auto end = std::find_if(run, replay.inputs.end(), [&](std::uint8_t input) { return input != *run; });
        std::string keys;
        for (int bit = 0; bit < sizeOf(keyLetters); ++bit)
            if ((*run >> bit & 1) != 0)
                keys += keyLetters[bit];
        text += fmt::format("{} {}\n", end - run, keys.empty() ? "-" : keys);
        run = end;
    }
    return text;
}

Result<Replay> parseReplay(std::string_view text, const std::string& fileName) {
    const QString content = QTextStream(QByteArray::fromRawData(text.data(), sizeOf(text))).readAll();
    Replay replay;
    Words words;
    int number = 0;
    for (QStringView rest = content; !rest.isEmpty();) {
        ++number;
        takeLine(rest, words);
        if (const auto read = words.empty() ? Result<>() : readLine(words, replay); !read)
            return failureAt(fileName, number, "{}", read.error().cause);
    }
    if (QStringView(content).trimmed().isEmpty())
        return failureAt(fileName, 0, "is empty, so it is not a replay");
    return replay;
}

Result<Replay> loadReplay(const std::string& path) {
    return readFile(path).and_then([&](const Bytes& content) { return parseReplay(asText(content), path); });
}

} // namespace lutin
