#pragma once

#include "app/gui/document/background.hpp"
#include "model/base/bytes.hpp"

#include <QTimer>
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

private:
    struct Still {
        QImage image;
        int milliseconds = 0;
    };

    static std::vector<Still> decode(QByteArray file);

    std::vector<Still> stills_;
    std::size_t shown_ = 0;
    QTimer next_;
    Background decoding_;
};

} // namespace lutin::gui
