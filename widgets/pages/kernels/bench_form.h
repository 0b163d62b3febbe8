#pragma once

#include <QWidget>

#include "core/lab/benchmarks/layer_bench.h"
#include "widgets/support/backend.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace edgewise::ui {

class FieldRows;

/// Describes a layer benchmark, checks it as it is edited, and starts it.
class BenchForm : public QWidget {
    Q_OBJECT

public:
    explicit BenchForm(Backend& backend);

    /// The page places these two buttons.
    QPushButton* copy_button() const { return copy_; }
    QPushButton* run_button() const { return run_; }

private:
    QComboBox* add_choice(const QString& name, const QString& label,
                          const std::vector<std::pair<QString, std::string>>& options);
    QSpinBox* add_number(const QString& name, const QString& label, std::int64_t value,
                         std::int64_t most);
    void add_variants();

    LayerBench typed_bench() const;
    void update_datasets();
    void validate();

    Backend& backend_;
    FieldRows* rows_;
    QComboBox* model_ = nullptr;
    QComboBox* dataset_ = nullptr;
    /// In the order of `shape_fields`.
    std::vector<QSpinBox*> shapes_;
    QComboBox* dtype_ = nullptr;
    QComboBox* device_ = nullptr;
    QComboBox* direction_ = nullptr;
    std::vector<QCheckBox*> variants_;
    QComboBox* sweep_ = nullptr;
    QLineEdit* values_;
    QSpinBox* warmup_ = nullptr;
    QSpinBox* repeats_ = nullptr;
    QLabel* problem_;
    QPushButton* copy_;
    QPushButton* run_;
    /// The benchmark when the form was last valid.
    LayerBench bench_;
};

}  // namespace edgewise::ui
