#pragma once

#include "app/gui/canvas/canvas.hpp"
#include "exporters/import/import.hpp"

namespace lutin::gui {

/// One of the things that an import would bring.
struct ImportPage {
    QString title;
    std::function<Display()> display; ///< drawn only when it is looked at
    QSize cell;
    const ImportedPicture* picture = nullptr; ///< for its flaws and its original
    std::vector<QRect> objects;
};

/// They refer to `imported`. `byLabel` adds what assembler tables have changed since `before`.
std::vector<ImportPage> importPages(const Project& before, const Imported& imported, bool byLabel);

/// A page's pixels. A large one takes long, so it is drawn off the window's thread.
struct DrawnPage {
    QImage image;
    double pixelAspect = 1;
};

DrawnPage drawPage(const ImportPage& page, bool original);

/// Shows a page, with a frame round each flaw.
class ImportCanvas : public Canvas {
    Q_OBJECT

public:
    ImportCanvas();

    void showPage(const ImportPage& page, const DrawnPage& drawn);
    /// Brings a flaw of the page into view and makes it stand out. -1 for none.
    void pointAt(int flaw);

signals:
    void flawClicked(int flaw);

protected:
    void paintCells(QPainter& painter, QRect cells) override;
    void paintMarks(QPainter& painter) override;
    QString describe(Point cell) const override;
    void pressed(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) override;
    void dragged(Point /*cell*/) override {}
    void released() override {}
    void cancelled() override {}

private:
    int flawAt(Point cell) const;

    QImage image_;
    QImage original_;
    QImage strayPixels_;
    QSize cell_;
    std::vector<Flaw> flaws_;
    std::vector<QRect> objects_;
    int current_ = -1;
};

} // namespace lutin::gui
