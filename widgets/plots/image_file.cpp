#include "widgets/plots/image_file.h"

#include "core/base/error.h"

namespace edgewise::ui {

void prepare_for_paper(PanelPlot& plot) {
    QPalette paper;
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    plot.setPalette(paper);
    auto lettering = plot.font();
    lettering.setPixelSize(11);
    plot.setFont(lettering);
}

ImageFormat image_format_of(const std::filesystem::path& file) {
    const auto ending = lowercase(file.extension().string());
    if (ending == ".pdf") return ImageFormat::Pdf;
    if (ending == ".svg") return ImageFormat::Svg;
    if (ending == ".png") return ImageFormat::Png;
    throw InputError(edgewise::tr("%1 must end in .pdf, .svg or .png.", file));
}

}  // namespace edgewise::ui
