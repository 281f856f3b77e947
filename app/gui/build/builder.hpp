#pragma once

#include "app/gui/build/emulator.hpp"
#include "app/gui/document/document.hpp"
#include "exporters/game/build_game.hpp"

#include <QMenu>

namespace lutin::gui {

/// The Build menu: makes the game that boots, as a file or for the emulator.
class Builder : public QObject {
    Q_OBJECT

public:
    Builder(const Document& document, QWidget& parent);

    QMenu* menu() const { return menu_; }
    QAction* buildAction() const { return build_; }

signals:
    void announced(const QString& text);

private:
    /// Where this project was last built, if anywhere. It is a matter of this computer, so not kept in the project.
    QString lastPath() const;
    /// Nothing if it fails or is cancelled. The user then knows why.
    std::optional<BuiltGame> make(const std::string& format);
    void build(bool asking);
    void runInEmulator();
    void refuse(const Error& error);

    const Document& document_;
    QWidget& parent_;
    QMenu* menu_;
    QAction* build_;
    QString chosen_;
    Emulator emulator_;
};

} // namespace lutin::gui
