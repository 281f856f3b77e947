#include "app/gui/drawing/tracing.hpp"

#include "app/gui/document/progress.hpp"
#include "app/gui/widgets/parts.hpp"
#include "model/base/limits.hpp"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace lutin::gui {
namespace {

Result<QImage> readTraced(const QString& path) {
    QImageReader reader(path);
    if (std::max(reader.size().width(), reader.size().height()) > limits::imageSide)
        return failureAt(path.toStdString(), 0, "the picture is larger than the limit of {0}x{0}", limits::imageSide);
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        return failureAt(path.toStdString(), 0, "{}", reader.errorString().toStdString());
    constexpr QSize finest(2048, 2048);
    if (const QSize size = picture.size().boundedTo(finest); size != picture.size())
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return picture.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

Tracing::Tracing(PixelCanvas& canvas, const Document& document, View view)
    : QObject(&canvas), canvas_(canvas), document_(document), view_(view),
      choose_(makeAction(this, tr("Picture to Trace…"), {}, {}, [this] { choose(); })),
      remove_(makeAction(this, tr("Remove the Picture to Trace"), {}, {}, [this] { show({}, {}); })) {
    remove_->setEnabled(false);
    connect(&document, &Document::saved, this, &Tracing::remember);
}

void Tracing::restore() {
    if (path_)
        return;
    path_ = document_.path().isEmpty() ? QString() : QSettings().value(settingsKey()).toString();
    // A picture that has gone since is not worth a message.
    if (!path_->isEmpty())
        restoring_.start([path = *path_] { return readTraced(path); },
                         [this](const Result<QImage>& picture) { show(*path_, picture.value_or(QImage())); });
}

QString Tracing::settingsKey() const {
    return QString("traced/%1/").arg(static_cast<int>(view_)) + QUrl::toPercentEncoding(document_.path());
}

void Tracing::choose() {
    const QString beside = path_.value_or(QString()).isEmpty() ? document_.path() : *path_;
    const QString path = QFileDialog::getOpenFileName(&canvas_, tr("Picture to Trace"), QFileInfo(beside).path(),
                                                      tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp)"));
    if (path.isEmpty())
        return;
    const auto picture = runWithProgress(canvas_, tr("Opening the picture…"), [path] { return readTraced(path); });
    if (picture && *picture)
        show(path, **picture);
    else if (picture)
        showError(&canvas_, tr("The picture could not be opened."), picture->error());
}

void Tracing::show(const QString& path, const QImage& picture) {
    restoring_.cancel();
    PixelCanvas::Aids aids = canvas_.aids();
    aids.reference = picture;
    canvas_.setAids(aids);
    remove_->setEnabled(!picture.isNull());
    path_ = path;
    remember();
}

void Tracing::remember() const {
    if (!path_ || document_.path().isEmpty())
        return;
    if (path_->isEmpty())
        QSettings().remove(settingsKey());
    else
        QSettings().setValue(settingsKey(), *path_);
}

} // namespace lutin::gui
