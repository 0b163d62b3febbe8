#pragma once

#include <QProxyStyle>

namespace edgewise::ui {

/// The steps of the one scale of spacing, in pixels before any scaling of the screen.
namespace space {
inline constexpr int tight = 4;
inline constexpr int usual = 8;
inline constexpr int page = 12;
}  // namespace space

/// A button with this property set is filled with the accent colour.
inline constexpr const char* primary_property = "primary";

/// Flat controls in the palette's colours. It is based on Fusion, since other styles ignore parts
/// of the palette.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
};

}  // namespace edgewise::ui
