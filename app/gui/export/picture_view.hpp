#pragma once

#include "model/base/bytes.hpp"

#include <QBuffer>
#include <QMovie>
#include <QWidget>

namespace lutin::gui {

/// Shows a PNG or plays a GIF from the file's own bytes, as large as fits.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView();

    void showFile(ByteView file);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QBuffer file_;
    QMovie movie_;
};

} // namespace lutin::gui
