#include "widgets/pages/kernels/bench_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

#include "core/experiment/catalogue/catalogue.h"
#include "core/lab/benchmarks/workload.h"
#include "core/runs/workspace/summaries.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/field_rows.h"
#include "widgets/support/text.h"

namespace edgewise::ui {
namespace {

std::string chosen_value(const QComboBox* list) {
    return list->currentData().toString().toStdString();
}

}  // namespace

BenchForm::BenchForm(Backend& backend)
    : backend_(backend),
      rows_(new FieldRows),
      values_(new QLineEdit),
      problem_(paragraph()),
      copy_(make_copy_command_button(
          this,
          [this] { return command_in(backend_.workspace_root(), layer_bench_command(bench_)); })),
      run_(make_button("run_bench", tr("Run", "verb"), this,
                       [this] { backend_.run_bench(bench_); })) {
    std::vector<std::pair<QString, std::string>> models;
    for (const auto& name : benchmark_models())
        models.emplace_back(qt(model_entry(name).title), name);
    model_ = add_choice("bench_model", tr("&Layer"), models);
    dataset_ = add_choice("bench_dataset", tr("&Graph"), {});
    for (const auto& field : shape_fields()) {
        shapes_.push_back(add_number("bench_" + qt(field.key), qt(field.label),
                                     bench_.workload.*field.member, field.most));
        shapes_.back()->setToolTip(qt(field.help));
    }
    dtype_ =
        add_choice("bench_dtype", tr("Type"), {{"float32", "float32"}, {"float64", "float64"}});
    device_ = add_choice("bench_device", tr("Device"), {{"CPU", "cpu"}, {"GPU", "cuda"}});
    direction_ = add_choice("bench_direction", tr("Direction"),
                            {{tr("Both passes"), "both"}, {tr("Forward"), "forward"}});
    add_variants();
    sweep_ = add_choice("bench_sweep", tr("&Sweep"),
                        {{tr("None"), ""}, {tr("Width"), "width"}, {tr("Degree"), "degree"}});
    values_->setObjectName("bench_values");
    values_->setPlaceholderText(tr("the usual"));
    rows_->add_row(tr("Values"), values_);
    connect(values_, &QLineEdit::textChanged, this, &BenchForm::validate);
    warmup_ = add_number("bench_warmup", tr("Warm-up"), bench_.limits.warmup, 10'000);
    repeats_ = add_number("bench_repeats", tr("Repetitions"), bench_.limits.repeats, 10'000);

    problem_->setObjectName("bench_problem");
    as_primary(run_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(rows_);

    layout->addWidget(problem_);
    layout->addStretch();
    connect(&backend, &Backend::datasets_changed, this, &BenchForm::update_datasets);
    connect(&backend, &Backend::bench_state_changed, this, &BenchForm::validate);
    validate();
}

QComboBox* BenchForm::add_choice(const QString& name, const QString& label,
                                 const std::vector<std::pair<QString, std::string>>& options) {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [text, value] : options) list->addItem(text, qt(value));
    rows_->add_row(label, list);
    connect(list, &QComboBox::activated, this, &BenchForm::validate);
    return list;
}

QSpinBox* BenchForm::add_number(const QString& name, const QString& label, std::int64_t value,
                                std::int64_t most) {
    auto* number = new QSpinBox;
    number->setObjectName(name);
    number->setRange(1, static_cast<int>(most));
    number->setValue(static_cast<int>(value));
    rows_->add_row(label, number);
    connect(number, &QSpinBox::valueChanged, this, &BenchForm::validate);
    return number;
}

void BenchForm::add_variants() {
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (const auto& variant : variant_catalogue()) {
        auto* box = variants_.emplace_back(
            make_check_box("bench_" + qt(variant.name), qt(variant.name), true));
        box->setToolTip(qt(variant.summary));
        column->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &BenchForm::validate);
    }
    auto* boxes = new QWidget;
    boxes->setLayout(column);
    column->setContentsMargins(0, lines(this, 0.15), 0, 0);
    rows_->add_row(tr("Variants"), boxes);
}

void BenchForm::update_datasets() {
    const auto chosen = dataset_->currentText();
    dataset_->clear();
    for (const auto& info : backend_.datasets()) dataset_->addItem(qt(info.name), qt(info.name));
    dataset_->setCurrentIndex(std::max(0, dataset_->findData(chosen)));
    validate();
}

LayerBench BenchForm::typed_bench() const {
    LayerBench bench;
    bench.workload = {.model = chosen_value(model_),
                      .dataset = chosen_value(dataset_),
                      .direction = chosen_value(direction_),
                      .dtype = chosen_value(dtype_),
                      .device = chosen_value(device_)};
    for (std::size_t i = 0; i < shapes_.size(); ++i)
        bench.workload.*shape_fields()[i].member = shapes_[i]->value();
    const auto* dataset = backend_.dataset(bench.workload.dataset);
    const bool on_clouds = dataset != nullptr && dataset->is_point_cloud();
    if (!on_clouds) bench.workload.batch = 0;
    for (std::size_t i = 0; i < variants_.size(); ++i) {
        if (variants_[i]->isChecked()) bench.variants.push_back(variant_catalogue()[i].name);
    }
    bench.limits.warmup = warmup_->value();
    bench.limits.repeats = repeats_->value();
    bench.sweep = chosen_value(sweep_);
    return bench;
}

void BenchForm::validate() {
    auto bench = typed_bench();
    for (std::size_t i = 0; i < shapes_.size(); ++i)
        rows_->show_row(shapes_[i], shape_fields()[i].matters(bench.workload));
    const auto& machine = backend_.machine();
    rows_->show_row(device_, machine && !machine->gpus.gpus.empty());
    rows_->show_row(values_, !bench.sweep.empty());
    QString problem;
    try {
        const auto* dataset = backend_.dataset(bench.workload.dataset);
        if (dataset == nullptr)
            throw InputError(edgewise::tr("Import or generate a dataset first."));
        if (bench.variants.empty()) throw InputError(edgewise::tr("Choose a variant."));
        if (bench.variants.size() == variants_.size()) bench.variants.clear();
        const auto typed = bench.sweep.empty() ? QString() : values_->text();
        for (const auto& word : typed.split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts)) {
            const auto value = parse_integer(word.toStdString());
            if (!value)
                throw InputError(edgewise::tr("'%1' is not a whole number.", word.toStdString()));
            bench.values.push_back(*value);
        }
        plan_layer_bench(bench, *dataset);
        bench_ = bench;
    } catch (const InputError& error) {
        problem = "✕  " + message_text(describe(error));
    }
    problem_->setText(problem);
    copy_->setEnabled(problem.isEmpty());
    // Two benchmarks at once would spoil each other's times.
    run_->setEnabled(problem.isEmpty() && !backend_.is_benchmarking());
}

}  // namespace edgewise::ui
