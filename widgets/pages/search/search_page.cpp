#include "widgets/pages/search/search_page.h"

#include "widgets/controls/controls.h"
#include "widgets/pages/search/search_form.h"
#include "widgets/pages/search/search_view.h"

namespace edgewise::ui {

SearchPage::SearchPage(Backend& backend) : form_(new SearchForm(backend)) {
    auto* view = new SearchView(backend);
    auto* lower = new QStackedWidget;
    lower->addWidget(make_empty_page(
        "search",
        tr("A search tries models and settings for as long as you allow, and keeps the one with "
           "the best validation score. To fix more settings, start on the Experiment page and "
           "press Search… there."),
        {}));
    lower->addWidget(view);
    addWidget(make_empty_page(
        "search", tr("A search needs a dataset."),
        {make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); })}));
    addWidget(form_above(form_, lower));
    connect(view, &SearchView::has_searches_changed, lower, &QStackedWidget::setCurrentIndex);
    connect(view, &SearchView::runs_wanted, this, &SearchPage::runs_wanted);
    connect(&backend, &Backend::datasets_changed, this,
            [this, &backend] { setCurrentIndex(backend.datasets().empty() ? 0 : 1); });
}

void SearchPage::load(const Grid& grid) {
    form_->load(grid);
}

}  // namespace edgewise::ui
