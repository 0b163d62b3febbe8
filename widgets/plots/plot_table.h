#pragma once

#include <qcustomplot.h>

namespace edgewise::ui {

/// A row for each point that a plot shows now: its series, and its two coordinates. It shares the
/// data of long curves, so a million points cost nothing.
class PlotTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    PlotTableModel(const QCustomPlot& plot, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : rows_;
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : 4;
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Part {
        int first_row = 0;
        QString name;
        QString quantity;
        QSharedPointer<QCPGraphDataContainer> points;
        /// The names of the keys, if the axis is categorical.
        QMap<double, QString> key_names;
    };

    void add_part(const QCPAbstractPlottable& source, const QString& name,
                  const QSharedPointer<QCPGraphDataContainer>& points);
    void add_cells(const QCPColorMap& map);

    std::vector<Part> parts_;
    int rows_ = 0;
};

void show_plot_as_table(QCustomPlot& plot);

}  // namespace edgewise::ui
