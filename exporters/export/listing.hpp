#pragma once

// What the writers of assembler, C and BASIC share.

#include "exporters/export/chosen_tables.hpp"

#include <set>

namespace lutin {

/// Stands in the first line of every source that Lutin writes.
constexpr std::string_view exportBanner = "Exported by Lutin. The next export overwrites this file.";

/// Spells bytes, each from a table since a large map has a million.
class ByteSpeller {
public:
    ByteSpeller(Digits digits, std::string_view hexPrefix, std::string_view binaryPrefix);

    /// With commas between them.
    void append(std::string& text, ByteView bytes) const;
    /// About what a source of these tables takes.
    std::size_t roomFor(const PlacedTables& tables) const;
    /// A section's lines: its rows, with long ones split evenly so that no line passes 255 characters.
    std::vector<ByteView> lines(const Table& table, const Section& section) const;

private:
    struct Spelling {
        std::array<char, 15> letters; ///< with a comma after them; always copied whole, which is the fastest
        std::uint8_t size;
    };

    std::array<Spelling, 256> spellings_{};
    int mostOnALine_;
};

/// Any text as one line that no compiler or assembler joins to the next. `plain` keeps to ASCII without a colon or bar.
std::string commentText(std::string_view text, bool plain);
/// A table's description and size.
std::string tableHeading(const Table& table);

/// Keeps a section's label from being written twice, as it would be when it is also exported as a table.
class WrittenLabels {
public:
    explicit WrittenLabels(const PlacedTables& tables);
    bool isNew(const std::string& label);

private:
    std::set<std::string> labels_;
};

} // namespace lutin
