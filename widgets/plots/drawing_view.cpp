#include "widgets/plots/drawing_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"
#include "widgets/support/theme.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {
namespace {

constexpr std::size_t longest_name = 20;

}  // namespace

DrawingView::DrawingView(const QString& name, const QString& accessible_name) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(lines(this, 14), lines(this, 10));
}

void DrawingView::show_drawing(Drawing drawing, bool keeps_view) {
    drawing_ = std::move(drawing);
    message_.clear();
    const auto [low, high] = drawing_.extent();
    extent_ = QRectF(QPointF(low.x, low.y), QPointF(high.x, high.y));
    legend_width_ = 0;
    for (const auto& [name, color] : drawing_.legend)
        legend_width_ = std::max(
            legend_width_,
            fontMetrics().horizontalAdvance(qt(abridged(name, longest_name))) + lines(this, 2));
    if (!keeps_view) {
        zoom_ = 1;
        shift_ = {};
        selection_.clear();
    }
    setAccessibleDescription(qt(drawing_.caption));
    update();
}

void DrawingView::show_message(const QString& message) {
    show_drawing({});
    setAccessibleDescription(message_ = message);
}

void DrawingView::clear_selection() {
    selection_.clear();
    update();
}

QRectF DrawingView::stage() const {
    const double margin = lines(this, 1.6);
    // Labels stand above their nodes, and the caption below all.
    return QRectF(rect()).adjusted(margin, margin + lines(this, 0.9), -margin - legend_width_,
                                   -margin - lines(this, 1.1));
}

QPointF DrawingView::place_of(const DrawnNode& node) const {
    constexpr double most_stretch = 1.7;
    const auto room = stage();
    const double across = room.width() / (extent_.width() + 1e-9);
    const double down = room.height() / (extent_.height() + 1e-9);
    const auto from_middle = QPointF(node.place.x, node.place.y) - extent_.center();
    return room.center() + shift_ +
           zoom_ * QPointF(from_middle.x() * std::min(across, most_stretch * down),
                           from_middle.y() * std::min(down, most_stretch * across));
}

double DrawingView::radius_of(const DrawnNode& node) const {
    const double room_for_each =
        std::sqrt(double(width()) * height() / double(drawing_.nodes.size()));
    return node.radius * std::clamp(0.13 * room_for_each * std::sqrt(zoom_), 2.2, 5.5);
}

const DrawnNode* DrawingView::node_at(QPointF place) const {
    const DrawnNode* nearest = nullptr;
    double least = space::tight;
    for (const auto& node : drawing_.nodes) {
        const double gap = QLineF(place, place_of(node)).length() - radius_of(node);
        if (gap < least) std::tie(nearest, least) = std::pair(&node, gap);
    }
    return nearest;
}

void DrawingView::paint_edges(QPainter& painter) const {
    // Qt draws thousands of smooth lines too slowly for dragging.
    const auto count = double(drawing_.edges.size());
    painter.setRenderHint(QPainter::Antialiasing, count < 2500);
    const double opacity = std::clamp(3 / std::sqrt(count + 1), 0.035, 0.3);
    const auto ink = colors::faded(palette().color(QPalette::Text), opacity);
    for (const auto& edge : drawing_.edges) {
        const auto& one = drawing_.nodes[edge.one];
        const auto& other = drawing_.nodes[edge.other];
        const bool is_at_focus = one.is_focus || other.is_focus;
        painter.setPen(QPen(is_at_focus ? colors::faded(ink, 0.55) : ink, edge.width));
        painter.drawLine(place_of(one), place_of(other));
    }
}

void DrawingView::paint_nodes(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& node : drawing_.nodes) {
        const auto place = place_of(node);
        const double radius = radius_of(node);
        painter.setOpacity(selection_.empty() || selection_.contains(node.key) ? 1 : 0.15);
        const auto disc = [&](double size, const QColor& color) {
            painter.setBrush(color);
            painter.drawEllipse(place, size, size);
        };
        painter.setPen(Qt::NoPen);
        const double outer = node.ring ? radius + 3 : radius;
        if (node.is_focus) disc(outer + 3.5, palette().color(QPalette::Text));
        if (node.is_focus) disc(outer + 1.5, palette().color(QPalette::Base));
        if (node.ring) disc(outer, QColor(*node.ring));
        if (node.ring) disc(radius, palette().color(QPalette::Base));
        disc(node.ring ? radius - 1 : radius, QColor(node.fill));
    }
    painter.setOpacity(1);
}

/// The largest nodes get their labels first, and no label covers another.
void DrawingView::paint_labels(QPainter& painter) const {
    constexpr std::size_t most_in_view = 250;
    std::vector<const DrawnNode*> visible;
    for (const auto& node : drawing_.nodes) {
        if (rect().contains(place_of(node).toPoint()) && !node.label.empty())
            visible.push_back(&node);
    }
    std::ranges::stable_sort(visible, std::greater(), [](const DrawnNode* node) {
        return std::pair(node->is_focus, node->radius);
    });
    if (visible.size() > most_in_view) visible.resize(drawing_.edges.empty() ? 0 : 12);
    std::vector<QRectF> taken;
    painter.setPen(palette().color(QPalette::Text));
    for (const auto* node : visible) {
        const auto text = qt(abridged(node->label, longest_name));
        QRectF box({}, QSizeF(fontMetrics().horizontalAdvance(text) + 4, fontMetrics().height()));
        box.moveCenter(place_of(*node) -
                       QPointF(0, radius_of(*node) + (node->is_focus ? 6 : 3) + box.height() / 2));
        box.moveLeft(std::max(std::min(box.left(), width() - box.width()), 0.0));
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        painter.fillRect(taken.emplace_back(box),
                         colors::faded(palette().color(QPalette::Base), 0.7));
        painter.drawText(box, Qt::AlignCenter, text);
    }
}

void DrawingView::paint_legend(QPainter& painter) const {
    const double line = lines(this, 1.25);
    const auto ground = colors::faded(palette().color(QPalette::Base), 0.9);
    QRectF entry(width() - legend_width_, space::usual, legend_width_, line);
    for (const auto& [name, color] : drawing_.legend) {
        painter.fillRect(entry, ground);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(color));
        painter.drawEllipse(QPointF(entry.left() + line / 2, entry.center().y()), line / 4,
                            line / 4);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(entry.adjusted(line, 0, 0, 0), Qt::AlignVCenter,
                         qt(abridged(name, longest_name)));
        entry.translate(0, line);
    }
    const QRectF foot(0, height() - line, width(), line);
    painter.fillRect(foot, ground);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(
        foot.adjusted(space::usual, 0, 0, 0), Qt::AlignVCenter,
        fontMetrics().elidedText(qt(drawing_.caption), Qt::ElideRight, width() - space::page));
}

void DrawingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Base));
    if (drawing_.nodes.empty()) {
        painter.setPen(
            tone_of(message_, palette()).value_or(palette().color(QPalette::PlaceholderText)));
        painter.drawText(stage(), Qt::AlignCenter | Qt::TextWordWrap,
                         message_ + qt(drawing_.caption));
    } else {
        paint_edges(painter);
        paint_nodes(painter);
        paint_labels(painter);
        paint_legend(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(palette().color(QPalette::Link));
    painter.setBrush(colors::faded(colors::sky, 0.2));
    if (band_) painter.drawRect(*band_);
    painter.setPen(palette().color(hasFocus() ? QPalette::Link : QPalette::Mid));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

bool DrawingView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto* node = node_at(help->pos());
    QToolTip::showText(help->globalPos(),
                       plain_tip(node != nullptr ? qt(node->details) : QString()), this);
    return true;
}

void DrawingView::zoom(double factor, QPointF centre) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 0.5, 200.0));
    const auto from_middle = centre - stage().center();
    shift_ = from_middle + (shift_ - from_middle) * zoom_ / before;
    update();
}

void DrawingView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void DrawingView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> steps{{Qt::Key_Left, {1, 0}},
                                       {Qt::Key_Right, {-1, 0}},
                                       {Qt::Key_Up, {0, 1}},
                                       {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    if (steps.contains(key)) {
        shift_ += lines(this, 3) * steps.at(key);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, stage().center());
    } else if (key == Qt::Key_Home) {
        zoom_ = 1;
        shift_ = {};
    } else {
        QWidget::keyPressEvent(event);
    }
    update();
}

void DrawingView::mousePressEvent(QMouseEvent* event) {
    drag_start_ = event->position();
    if (selects_ && event->button() == Qt::LeftButton &&
        !event->modifiers().testFlag(Qt::ShiftModifier))
        band_ = QRectF(event->position(), QSizeF(0, 0));
}

void DrawingView::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_start_) return;
    if (band_) {
        band_ = QRectF(*drag_start_, event->position()).normalized();
    } else {
        shift_ += event->position() - *drag_start_;
        drag_start_ = event->position();
    }
    update();
}

void DrawingView::mouseReleaseEvent(QMouseEvent* event) {
    const auto start = std::exchange(drag_start_, std::nullopt);
    if (!std::exchange(band_, std::nullopt) || !start) return;
    const auto band = QRectF(*start, event->position()).normalized();
    const auto* clicked = band.width() + band.height() < space::tight ? node_at(*start) : nullptr;
    selection_.clear();
    for (const auto& node : drawing_.nodes) {
        if (&node == clicked || band.contains(place_of(node))) selection_.insert(node.key);
    }
    update();
    emit selected({selection_.begin(), selection_.end()});
}

void DrawingView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto* node = node_at(event->position())) emit activated(node->key);
}

}  // namespace edgewise::ui
