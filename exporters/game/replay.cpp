#include "exporters/game/replay.hpp"

#include "exporters/files/file_io.hpp"
#include "model/base/limits.hpp"

#include <QRegularExpression>
#include <QTextStream>

namespace lutin {
namespace {

/// In the order of the Input bits.
constexpr std::string_view keyLetters = "UDLRF";

Result<int> numberIn(const QString& word, int least, int most) {
    bool isNumber = false;
    const int number = word.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        return failure("\"{}\" is not a number from {} to {}", word.left(40).toStdString(), least, most);
    return number;
}

Result<> readKeys(const QStringList& words, Bytes& inputs) {
    const auto ticks = numberIn(words[0], 1, longestReplay);
    if (!ticks)
        return passOn(ticks);
    if (sizeOf(inputs) + *ticks > longestReplay)
        return failure("a replay has at most {} ticks", longestReplay);
    int input = 0;
    const QString letters = words.mid(1).join(QString()).toUpper().remove('-');
    for (QChar letter : letters) {
        const auto bit = keyLetters.find(letter.toLatin1());
        if (bit == std::string_view::npos)
            return failure("\"{}\" is not a key: they are U, D, L, R and F, or - for none",
                           QString(letter).toStdString());
        input |= 1 << bit;
    }
    inputs.insert(inputs.end(), *ticks, lowByte(input));
    return {};
}

Result<> readLine(const QStringList& words, Replay& replay) {
    const QString name = words[0].toLower();
    if (name[0].isDigit())
        return readKeys(words, replay.inputs);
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
    const QRegularExpression separators("[\\s,;:=]+", QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpression lineEnds("\r\n|\r|\n");
    const QString content = QTextStream(QByteArray::fromRawData(text.data(), sizeOf(text))).readAll();
    Replay replay;
    int number = 0;
    for (const QString& line : content.split(lineEnds)) {
        ++number;
        const QStringList words = line.left(line.indexOf('#')).split(separators, Qt::SkipEmptyParts);
        if (const auto read = words.isEmpty() ? Result<>() : readLine(words, replay); !read)
            return failureAt(fileName, number, "{}", read.error().cause);
    }
    if (content.trimmed().isEmpty())
        return failureAt(fileName, 0, "is empty, so it is not a replay");
    return replay;
}

Result<Replay> loadReplay(const std::string& path) {
    return readFile(path).and_then([&](const Bytes& content) { return parseReplay(asText(content), path); });
}

} // namespace lutin
