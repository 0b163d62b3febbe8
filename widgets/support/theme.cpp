#include "widgets/support/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolTip>
#include <functional>

#include "widgets/support/colors.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {
namespace {

class PaintedIcon : public QIconEngine {
public:
    using Painter = std::function<void(QPainter&, const QRect&, QIcon::Mode)>;

    explicit PaintedIcon(Painter draw) : draw_(std::move(draw)) {}

    QIconEngine* clone() const override { return new PaintedIcon(draw_); }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        painter->save();
        draw_(*painter, area, mode);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Painter draw_;
};

}  // namespace

QPalette theme_palette(bool is_dark) {
    const auto pick = [&](QRgb light, QRgb dark) { return QColor(is_dark ? dark : light); };
    QPalette palette(pick(0xFFFFFF, 0x383B40), pick(0xF3F4F6, 0x292B2F));
    palette.setColor(QPalette::Mid, pick(0xCDD1D7, 0x4C5057));
    const auto ink = pick(0x1A1A1A, 0xE8E8E8);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, pick(0x8A8A8A, 0x8C8C8C));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1E1E1E));
    palette.setColor(QPalette::AlternateBase, pick(0xF6F7F8, 0x262626));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x3A3A3A));
    palette.setColor(QPalette::PlaceholderText, pick(0x6B6B6B, 0x9E9E9E));
    palette.setColor(QPalette::Highlight, colors::blue);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, is_dark ? colors::sky : colors::blue);
    return palette;
}

void apply_theme(Theme theme) {
    static const bool is_system_dark =
        QApplication::palette().color(QPalette::Window).lightnessF() < 0.5;
    if (dynamic_cast<ThemeStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new ThemeStyle);
    const bool is_dark = theme == Theme::System ? is_system_dark : theme == Theme::Dark;
    auto palette = theme_palette(is_dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    // Often all rows are selected, and their colours must still show.
    palette.setColor(QPalette::Highlight, QColor(is_dark ? 0x1C3F57 : 0xCFE5F5));
    palette.setColor(QPalette::HighlightedText, palette.color(QPalette::Active, QPalette::Text));
    QApplication::setPalette(palette, "QTableView");
}

std::optional<QColor> tone_of(const QString& text, const QPalette& palette) {
    constexpr std::array<std::tuple<char16_t, QRgb, QRgb>, 5> tones{{{u'✓', 0x00704F, 0x4CD3A5},
                                                                     {u'✕', 0xB03A00, 0xFF9466},
                                                                     {u'⚠', 0x855C00, 0xF0BC4F},
                                                                     {u'?', 0x855C00, 0xF0BC4F},
                                                                     {u'▶', 0x00659E, 0x6CC0F2}}};
    for (const auto& [mark, light, dark] : tones) {
        if (text.size() > 1 && text[0] == mark && text[1] == ' ')
            return QColor(palette.color(QPalette::Base).lightnessF() > 0.5 ? light : dark);
    }
    return std::nullopt;
}

QIcon themed_icon(const QString& name) {
    QFile file(":/resources/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new PaintedIcon(
        [svg = file.readAll()](QPainter& painter, const QRect& area, QIcon::Mode mode) {
            const auto ink = QApplication::palette().color(
                mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
            QSvgRenderer(QByteArray(svg).replace("currentColor", ink.name().toLatin1()))
                .render(&painter, area);
        }));
}

QString style_name(std::int64_t style) {
    constexpr std::array hues{
        QT_TRANSLATE_NOOP("Style", "blue"),   QT_TRANSLATE_NOOP("Style", "vermilion"),
        QT_TRANSLATE_NOOP("Style", "green"),  QT_TRANSLATE_NOOP("Style", "purple"),
        QT_TRANSLATE_NOOP("Style", "orange"), QT_TRANSLATE_NOOP("Style", "sky blue")};
    constexpr std::array lines{
        QT_TRANSLATE_NOOP("Style", "solid"), QT_TRANSLATE_NOOP("Style", "dashed"),
        QT_TRANSLATE_NOOP("Style", "dotted"), QT_TRANSLATE_NOOP("Style", "dash-dotted")};
    return QApplication::translate("Style", hues.at(style % hues.size())) + ", " +
           QApplication::translate("Style", lines.at(style / hues.size() % lines.size()));
}

QIcon style_icon(std::int64_t style) {
    return QIcon(new PaintedIcon([style](QPainter& painter, const QRect& area, QIcon::Mode) {
        auto pen = colors::style_pen(style, area.height() / 6.0);
        pen.setCapStyle(Qt::FlatCap);
        painter.setPen(pen);
        const double middle = QRectF(area).center().y();
        painter.drawLine(QPointF(area.left(), middle), QPointF(area.right() + 1, middle));
    }));
}

}  // namespace edgewise::ui
