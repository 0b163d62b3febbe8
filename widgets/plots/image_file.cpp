#include "widgets/plots/image_file.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/base/error.h"

namespace edgewise::ui {
namespace {

constexpr int points_per_inch = 72;
constexpr int png_dots_per_inch = 300;

struct PaperGeometry {
    /// The size in which the plot is laid out.
    QSize pixels;
    QSize points;
};

PaperGeometry geometry_of(const PanelPlot& plot, const FigureLook& look) {
    constexpr int height_of_narrow_panel = 250;
    const double inches = std::ranges::find(paper_widths, look.width, &PaperWidth::name)->inches;
    // A slide uses the double-column layout, scaled up.
    const int width = qRound(std::min(inches, paper_widths[1].inches) * points_per_inch * 11 / 8);
    const bool is_narrow = look.width == paper_widths[0].name && plot.panels().size() == 1;
    const QSize pixels(width, is_narrow ? height_of_narrow_panel : plot.paper_size().height());
    return {pixels, pixels * (inches * points_per_inch / width)};
}

/// XML has no way to write these characters, and Qt passes on those in a title or a name.
QByteArray without_control_characters(const QByteArray& svg) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(svg).replace(forbidden, " ").toUtf8();
}

}  // namespace

ImageFormat image_format_of(const std::filesystem::path& file) {
    const auto ending = lowercase(file.extension().string());
    if (ending == ".pdf") return ImageFormat::Pdf;
    if (ending == ".svg") return ImageFormat::Svg;
    if (ending == ".png") return ImageFormat::Png;
    throw InputError(edgewise::tr("%1 must end in .pdf, .svg or .png.", file));
}

QByteArray render_image(PanelPlot& plot, ImageFormat format, const FigureLook& look) {
    const auto geometry = geometry_of(plot, look);
    const auto paint = [&](QPaintDevice* device) {
        QCPPainter painter(device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        painter.setWindow({{}, geometry.pixels});
        plot.with_look(look, [&] {
            plot.toPainter(&painter, geometry.pixels.width(), geometry.pixels.height());
        });
    };
    const auto title =
        look.title.empty() ? plot.accessibleName() : QString::fromStdString(look.title);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == ImageFormat::Png) {
        QImage image(geometry.points * (double{png_dots_per_inch} / points_per_inch),
                     QImage::Format_RGB32);
        paint(&image);
        const int dots_per_meter = qRound(png_dots_per_inch / 0.0254);
        image.setDotsPerMeterX(dots_per_meter);
        image.setDotsPerMeterY(dots_per_meter);
        image.save(&buffer, "PNG");
    } else if (format == ImageFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(points_per_inch);
        svg.setSize(geometry.points);
        svg.setViewBox(QRect({}, geometry.points));
        svg.setTitle(title.toHtmlEscaped());
        paint(&svg);
    } else {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(points_per_inch);
        pdf.setPageSize(QPageSize(geometry.points, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setTitle(title);
        paint(&pdf);
    }
    return format == ImageFormat::Svg ? without_control_characters(buffer.data()) : buffer.data();
}

QPixmap preview_image(PanelPlot& plot, const FigureLook& look, QSize room) {
    const auto size = geometry_of(plot, look).pixels;
    const double scale = double(size.scaled(room, Qt::KeepAspectRatio).width()) / size.width();
    QPixmap picture;
    plot.with_look(look, [&] { picture = plot.toPixmap(size.width(), size.height(), scale); });
    return picture;
}

}  // namespace edgewise::ui
