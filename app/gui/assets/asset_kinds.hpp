#pragma once

// What the lists of sprites, frames, tiles and levels show, and what can be done to their entries.

#include "app/gui/document/document.hpp"

#include <QImage>
#include <QKeySequence>

namespace lutin::gui {

/// The format of a dragged sprite, whose data is its index as text.
inline const QString spriteMimeType = "application/x-lutin-sprite";

struct AssetKind {
    struct Command {
        QString text;
        QKeySequence shortcut;
        Document::Change change; ///< works on the selected entry; empty if the list has no such command
    };

    QString title;
    QString mimeType;
    View home = View::Sprites; ///< where an entry is edited
    bool isLevelBrush = false; ///< choosing one in the Level workspace stays there
    bool addNeedsEntry = false;
    std::function<int()> count;
    std::function<int(const Selection&)> current; ///< -1 for none
    std::function<void(Selection&, int)> choose;
    std::function<QString(int)> name;
    std::function<QString(int)> detail;
    std::function<QImage(int)> image;
    std::function<QString(int)> badge;      ///< a few characters in a thumbnail's corner
    std::function<std::vector<int>()> uses; ///< how often each entry is used
    Command add;
    Command duplicate;
    Command remove;
    std::function<void(Project&, int from, int to)> move;
    std::function<void(Project&, int, const std::string&)> rename;
};

std::string copyName(const std::string& name);
/// "used 3×" or "unused"
QString usesText(int uses);

AssetKind spriteAssets(const Document& document);
AssetKind frameAssets(const Document& document);
/// The missile and the mine.
AssetKind shotAssets(const Document& document);
AssetKind poseAssets(const Document& document);
AssetKind tileAssets(const Document& document);
AssetKind levelAssets(const Document& document);

} // namespace lutin::gui
