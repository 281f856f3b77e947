#include "app/gui/look/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QSvgRenderer>

namespace lutin::gui {
namespace {

QByteArray resourceBytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class LineIconEngine : public QIconEngine {
public:
    LineIconEngine(QString name, QColor colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new LineIconEngine(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const auto role = state == QIcon::On ? QPalette::Link : QPalette::ButtonText;
        const QString colour = (colour_.isValid() ? colour_ : QApplication::palette().color(group, role)).name();
        QPixmap& drawn = drawn_[{size.height(), colour}];
        if (drawn.isNull()) {
            drawn = QPixmap(size.height(), size.height());
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(resourceBytes(":/icons/" + name_ + ".svg").replace("currentColor", colour.toLatin1()))
                .render(&painter);
        }
        return drawn;
    }

private:
    QString name_;
    QColor colour_;
    std::map<std::pair<int, QString>, QPixmap> drawn_;
};

/// Fusion's check boxes vanish on a dark ground.
class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool on = option->state.testFlag(State_On);
        const QPalette palette = QApplication::palette();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.45);
        painter->setPen(palette.color(on ? QPalette::Highlight : QPalette::PlaceholderText));
        painter->setBrush(palette.color(on ? QPalette::Highlight : QPalette::Base));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        if (on)
            icon("tick", palette.color(QPalette::HighlightedText)).paint(painter, option->rect);
        painter->restore();
    }

    /// Fusion's own would have Qt load all its picture plugins at the start.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        const bool showsMore =
            which == SP_ToolBarHorizontalExtensionButton || which == SP_ToolBarVerticalExtensionButton;
        return showsMore ? icon("more") : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
};

QPalette paletteOf(Theme theme) {
    QPalette palette;
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, QRgb dark, QRgb light,
                         QPalette::ColorGroup group = QPalette::All) {
        for (const auto role : roles)
            palette.setColor(group, role, QColor(theme == Theme::Dark ? dark : light));
    };
    const auto texts = {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText};
    set({QPalette::Window}, 0x262932, 0xF3F4F7);
    set({QPalette::Base, QPalette::ToolTipBase}, 0x1D1F27, 0xFFFFFF);
    set({QPalette::AlternateBase}, 0x22252D, 0xF7F8FA);
    set({QPalette::Button}, 0x2F333E, 0xF8F9FB);
    set({QPalette::Light}, 0x343946, 0xE4E7ED);    // under the mouse
    set({QPalette::Midlight}, 0x25493F, 0xCDEBDF); // selected
    set({QPalette::Mid}, 0x3A3F4D, 0xD0D4DD);      // lines
    set({QPalette::Dark}, 0x15171C, 0xC6CAD4);     // behind a canvas
    set({QPalette::Shadow}, 0x0C0D10, 0x9096A5);
    set({QPalette::Highlight}, 0x1B8763, 0x12805B);
    set({QPalette::HighlightedText, QPalette::BrightText}, 0xFFFFFF, 0xFFFFFF);
    set({QPalette::Link, QPalette::LinkVisited}, 0x52DDAB, 0x0C7350);
    set({QPalette::PlaceholderText}, 0x959CAE, 0x636A7B);
    set(texts, 0xDFE2EA, 0x22252D);
    set(texts, 0x656B7B, 0xA3A8B5, QPalette::Disabled);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    if (qobject_cast<QProxyStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new EditorStyle);
    QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    // An icon keeps the text's colour, so a menu's chosen entry needs the quieter ground of lists.
    palette.setColor(QPalette::Highlight, palette.color(QPalette::Midlight));
    palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Active, QPalette::Text));
    QApplication::setPalette(palette, "QMenu");
}

Theme savedTheme() {
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void saveTheme(Theme theme) {
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

QIcon icon(const QString& name, QColor colour) {
    return QIcon(new LineIconEngine(name, colour));
}

} // namespace lutin::gui
