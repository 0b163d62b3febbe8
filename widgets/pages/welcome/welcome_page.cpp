#include "widgets/pages/welcome/welcome_page.h"

#include <QLabel>

#include "widgets/controls/controls.h"
#include "widgets/support/run_actions.h"
#include "widgets/support/text.h"
#include "widgets/support/theme_style.h"

namespace edgewise::ui {

WelcomePage::WelcomePage(Backend& backend) {
    setObjectName("welcome");
    auto* demo = make_button("train_demo", tr("Train the demo"), this,
                             [&backend] { backend.actions().train_demo(); });
    auto* import =
        make_button("import", tr("Import a dataset…"), this, [this] { emit import_wanted(); });
    auto* open = make_button("open_workspace", tr("Open a workspace…"), this,
                             [this] { emit workspace_wanted(); });
    for (auto* button : {demo, import, open}) {
        button->setMinimumSize(lines(this, 11), lines(this, 2.6));
        button->setAutoDefault(true);
    }
    setFocusProxy(demo);
    import->setProperty(primary_property, true);

    auto* hardware = plain_label();
    hardware->setObjectName("hardware");
    connect(&backend, &Backend::workspace_opened, this, [=, &backend] {
        const auto& machine = backend.machine();
        if (machine) hardware->setText(tr("This machine: %1").arg(qt(machine->hardware.summary())));
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(lines(this, 1));
    layout->addStretch(2);
    layout->addWidget(heading("Edgewise", TextSize::Display), 0, Qt::AlignHCenter);
    layout->addWidget(
        plain_label(tr(
            "Train a graph neural network on your own data, and see where it is right and wrong.")),
        0, Qt::AlignHCenter);
    layout->addLayout(row_of({nullptr, import, demo, open, nullptr}));
    layout->addWidget(hardware, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

}  // namespace edgewise::ui
