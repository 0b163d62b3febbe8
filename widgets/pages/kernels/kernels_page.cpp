#include "widgets/pages/kernels/kernels_page.h"

#include <QLabel>

#include "widgets/controls/controls.h"
#include "widgets/pages/kernels/bench_form.h"
#include "widgets/pages/kernels/bench_view.h"

namespace edgewise::ui {

KernelsPage::KernelsPage(Backend& backend) {
    auto* form = new BenchForm(backend);
    form->setFixedWidth(lines(this, 15.5));
    auto* view = new BenchView(backend);
    connect(view, &BenchView::experiment_wanted, this, &KernelsPage::experiment_wanted);

    auto* columns = row_of({form, view});
    columns->setSpacing(lines(this, 1));
    auto* layout = new QVBoxLayout(this);
    auto* import =
        make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); });
    connect(&backend, &Backend::datasets_changed, import,
            [import, &backend] { import->setVisible(backend.datasets().empty()); });
    layout->addLayout(
        row_of({heading(tr("Kernels")), nullptr, import, form->copy_button(), form->run_button()}));
    layout->addLayout(columns, 1);
}

}  // namespace edgewise::ui
