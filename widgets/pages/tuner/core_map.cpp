#include "widgets/pages/tuner/core_map.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

#include "core/base/text.h"
#include "widgets/controls/controls.h"
#include "widgets/support/colors.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

constexpr double key_lines = 1.4;
constexpr double largest_square_lines = 5;
/// From this size on, a square is labelled in words.
constexpr double wordy_square_lines = 3.8;
constexpr double gap_between_nodes = 0.3;

bool overlaps(const CpuSet& a, const CpuSet& b) {
    return std::ranges::find_first_of(a, b) != a.end();
}

}  // namespace

CoreMap::CoreMap() {
    setAccessibleName(tr("The cores that each rank holds"));
    setMinimumSize(lines(this, 17), lines(this, 6));
}

void CoreMap::show_binding(const Topology& topology, const std::vector<RankBinding>& ranks) {
    cores_.clear();
    QStringList descriptions;
    for (std::size_t at = 0; at < topology.cores.size(); ++at) {
        auto& core = cores_.emplace_back(Core{topology.cores[at], topology.node_of(at)});
        const auto is_here = [&](const CpuSet& cpus) { return overlaps(cpus, core.cpus); };
        for (int rank = 0; rank < std::ssize(ranks); ++rank) {
            const bool trains = is_here(ranks[rank].trainer_cpus);
            if (!trains && std::ranges::none_of(ranks[rank].sampler_cpus, is_here)) continue;
            core.rank = rank;
            core.samples = !trains;
        }
        descriptions << description_of(core);
    }
    setAccessibleDescription(descriptions.join("; "));
    update();
}

QString CoreMap::description_of(const Core& core) {
    const auto cpus = qt(number_list_text(core.cpus));
    if (core.rank < 0) return tr("CPU %1: idle").arg(cpus);
    return (core.samples ? tr("CPU %1: rank %2's sampler") : tr("CPU %1: rank %2's trainer"))
        .arg(cpus)
        .arg(core.rank);
}

std::vector<QRectF> CoreMap::squares() const {
    std::vector<QRectF> largest;
    for (int columns = 1; columns <= std::ssize(cores_); ++columns) {
        std::vector<QPointF> places{{0, 0}};
        for (std::size_t at = 1; at < cores_.size(); ++at) {
            const auto last = places.back();
            if (cores_[at].node != cores_[at - 1].node) {
                places.emplace_back(0, last.y() + 1 + gap_between_nodes);
            } else {
                places.push_back(last.x() + 1 < columns ? last + QPointF(1, 0)
                                                        : QPointF(0, last.y() + 1));
            }
        }
        const double side = std::min({double(width()) / columns,
                                      (height() - lines(this, key_lines)) / (places.back().y() + 1),
                                      double(lines(this, largest_square_lines))});
        if (!largest.empty() && side < largest[0].width()) continue;
        largest.clear();
        for (const auto place : places) largest.emplace_back(place * side, QSizeF(side, side));
    }
    return largest;
}

bool CoreMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto places = squares();
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (places[at].contains(help->pos()))
            QToolTip::showText(help->globalPos(), description_of(cores_[at]), this,
                               places[at].toRect());
    }
    return true;
}

void CoreMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (cores_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The workers are on other hosts."));
        return;
    }
    const auto places = squares();
    if (places[0].width() < lines(this, wordy_square_lines)) {
        painter.drawText(QRectF(0, places.back().bottom(), width(), lines(this, key_lines)),
                         Qt::AlignVCenter, tr("By rank: ■ trainer, ● sampler"));
    }
    for (std::size_t at = 0; at < places.size(); ++at)
        paint_core(painter, cores_[at], places[at].adjusted(1, 1, -1, -1));
}

void CoreMap::paint_core(QPainter& painter, const Core& core, const QRectF& square) const {
    const QColor ink = palette().color(QPalette::Text);
    const bool is_idle = core.rank < 0;
    const QColor color =
        is_idle ? colors::faded(ink, 0.25) : colors::series.at(core.rank % colors::series.size());
    painter.setPen(color);
    painter.setBrush(is_idle ? QBrush() : colors::faded(color, core.samples ? 0.12 : 0.4));
    const double rounding = core.samples ? square.width() / 2 : 2;
    painter.drawRoundedRect(square, rounding, rounding);

    QString text = is_idle ? QString() : QString::number(core.rank);
    auto lettering = font();
    if (square.width() + 2 >= lines(this, wordy_square_lines)) {
        const auto role = core.samples ? tr("rank %1\nsampler") : tr("rank %1\ntrainer");
        text = tr("CPU %1").arg(core.cpus.front()) + "\n" +
               (is_idle ? tr("idle") : role.arg(core.rank));
    } else if (square.height() < fontMetrics().height()) {
        lettering.setPixelSize(std::max(1, int(0.8 * square.height())));
    }
    painter.setFont(lettering);
    painter.setPen(ink);
    painter.drawText(square, Qt::AlignCenter, text);
}

}  // namespace edgewise::ui
