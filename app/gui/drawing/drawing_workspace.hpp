#pragma once

#include "app/gui/drawing/bytes_view.hpp"
#include "app/gui/drawing/pen_panel.hpp"
#include "app/gui/drawing/preview.hpp"
#include "app/gui/drawing/tracing.hpp"
#include "app/gui/shell/workspace.hpp"

namespace lutin::gui {

/// What the Sprites, Tiles and Screens workspaces share: a canvas with its tools, aids, pens, preview and bytes.
class DrawingWorkspace : public Workspace {
    Q_OBJECT

public:
    QString hint() const override { return canvas_->surface() ? Workspace::hint() : QString(); }

protected:
    DrawingWorkspace(Document& document, View view, const QString& title, QString iconName, const QString& canvasName);

    /// Without `bytesBeside`, the subclass finds a place for the bytes.
    void setDrawingPage(QWidget* strip, bool bytesBeside);
    /// Adds a switch for one of the canvas's aids to the View menu.
    void addAid(const QString& text, const QString& iconName, const QKeySequence& shortcut,
                bool PixelCanvas::Aids::*aid);
    /// Adds a submenu to the Tools menu.
    void addSubmenu(const QString& title, const QList<QAction*>& actions);
    void setSurface(std::optional<Surface> surface);

    PixelCanvas& canvas() const { return *canvas_; }
    PenPanel* penPanel() const { return pens_; }
    Preview* preview() const { return preview_; }
    BytesView* bytesView() const { return bytes_; }

private:
    ToolBox* toolBox_;
    PixelCanvas* canvas_;
    PenPanel* pens_;
    Preview* preview_;
    BytesView* bytes_;
    Tracing* tracing_;
};

} // namespace lutin::gui
