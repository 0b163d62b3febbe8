#include "widgets/pages/tuner/tuner_page.h"

#include "widgets/controls/controls.h"
#include "widgets/pages/tuner/tuner_form.h"
#include "widgets/pages/tuner/tuning_view.h"

namespace edgewise::ui {

TunerPage::TunerPage(Backend& backend) : form_(new TunerForm(backend)) {
    auto* view = new TuningView(backend);
    auto* lower = new QStackedWidget;
    lower->addWidget(make_empty_page(
        "tuner",
        tr("Tuning trains your model, and meanwhile finds the fastest way to use the cores. For "
           "more settings, start on the Experiment page and press Tune… there."),
        {}));
    lower->addWidget(view);
    addWidget(make_empty_page(
        "tuner", tr("Tuning needs a dataset."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(form_above(form_, lower));
    connect(view, &TuningView::has_runs_changed, lower, &QStackedWidget::setCurrentIndex);
    connect(&backend, &Backend::datasets_changed, this,
            [this, &backend] { setCurrentIndex(backend.datasets().empty() ? 0 : 1); });
}

void TunerPage::load(const Settings& settings) {
    form_->load(settings);
}

}  // namespace edgewise::ui
