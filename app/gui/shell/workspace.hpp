#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "app/gui/canvas/tool_box.hpp"
#include "app/gui/document/document.hpp"

#include <QMenu>

namespace lutin::gui {

/// One tab of the editor. The widget itself is the page; it lives as long as its document, so it serves one machine.
/// To add one, give it a View and a row in workspaces.cpp.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// What a workspace brings to the window besides its page. Each is optional.
    struct Parts {
        QWidget* sidePanel = nullptr;
        QWidget* monitor = nullptr; ///< under the side panel whichever workspace is shown; it shows and hides itself
        Canvas* canvas = nullptr;   ///< takes the View menu's zoom and grid
        QList<QAction*> tools;      ///< the Tools menu, and working shortcuts, while this workspace is shown
        QList<QAction*> edits;      ///< the same for the Edit menu
        QList<QAction*> views;      ///< and for the View menu
        QMenu* menu = nullptr;      ///< in the menu bar whichever workspace is shown
        QList<QAction*> buttons;    ///< at the top right whichever workspace is shown
    };

    Workspace(Document& document, View view, const QString& title, QString iconName);

    View view() const { return view_; }
    const QString& iconName() const { return iconName_; }
    const Parts& parts() const { return parts_; }

    /// Called on being shown, and while shown whenever the project or the selection changes.
    virtual void refresh() = 0;
    /// The selection has been moved to the problem already.
    virtual void showProblem(const Problem&) {}
    /// For the status bar, when nothing is under the mouse.
    virtual QString hint() const { return toolBox_ != nullptr ? toolBox_->hint() : QString(); }

signals:
    /// For the status bar. An empty text brings the hint back.
    void described(const QString& text);
    /// A message that stays for a few seconds.
    void announced(const QString& text);
    /// The user asks to be taken to a problem.
    void problemChosen(const lutin::Problem& problem);

protected:
    Document& document() const { return document_; }
    /// Lays out the usual page, with an optional strip under the canvas, and fills in `canvas` and `tools`.
    /// A PaintCanvas also gets its bar of options, and fills in `edits`.
    void setCanvasPage(ToolBox* toolBox, Canvas* canvas, QWidget* strip = nullptr, QWidget* beside = nullptr);

    Parts parts_;

private:
    Document& document_;
    View view_;
    QString iconName_;
    ToolBox* toolBox_ = nullptr;
};

} // namespace lutin::gui
