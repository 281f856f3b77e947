#pragma once

#include "app/gui/canvas/pixel_canvas.hpp"
#include "app/gui/document/background.hpp"

namespace lutin::gui {

/// The picture that lies over a canvas to be traced. Its path is remembered for each project and workspace, on this
/// computer and not in the project.
class Tracing : public QObject {
    Q_OBJECT

public:
    Tracing(PixelCanvas& canvas, const Document& document, View view);

    /// For the View menu.
    QList<QAction*> actions() const { return {choose_, remove_}; }
    /// Brings back the remembered picture, the first time that it is called.
    void restore();

private:
    QString settingsKey() const;
    void choose();
    void show(const QString& path, const QImage& picture);
    void remember() const;

    PixelCanvas& canvas_;
    const Document& document_;
    View view_;
    QAction* choose_;
    QAction* remove_;
    std::optional<QString> path_; ///< nothing until it has been restored
    Background restoring_;
};

} // namespace lutin::gui
