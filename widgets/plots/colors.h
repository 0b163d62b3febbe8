#pragma once

#include <QColor>
#include <array>

// Okabe and Ito's colours, which colour-blind readers can tell apart.
namespace edgewise::ui::colors {

inline constexpr QColor blue{0x00, 0x72, 0xB2};
inline constexpr QColor vermilion{0xD5, 0x5E, 0x00};
inline constexpr QColor green{0x00, 0x9E, 0x73};
inline constexpr QColor purple{0xCC, 0x79, 0xA7};
inline constexpr QColor orange{0xE6, 0x9F, 0x00};
inline constexpr QColor sky{0x56, 0xB4, 0xE9};

inline constexpr std::array series{blue, vermilion, green, purple, orange, sky};

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

}  // namespace edgewise::ui::colors
