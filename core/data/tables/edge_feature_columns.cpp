#include "core/data/tables/edge_feature_columns.h"

#include <deque>

#include "core/data/formats/limits.h"
#include "core/data/formats/text_reader.h"
#include "core/data/tables/feature_encoders.h"

namespace edgewise {
namespace {

class EdgeFeatureColumn {
public:
    EdgeFeatureColumn(const PlannedTable& plan, std::size_t column)
        : plan_(plan),
          heading_(plan.headings[column]),
          is_a_guess_(plan.is_for_training && !plan.were_roles_chosen[column]),
          numbers_(plan),
          encoder_(make_feature_encoder(plan, column, numbers_)) {}

    void observe(const TableRow& row) {
        attempt([&] { encoder_->observe(row); });
    }

    /// Returns whether the column gives any features.
    bool decide(std::vector<std::string>& notes) {
        constexpr std::int64_t most_guessed_categories = 64;
        attempt([&] {
            encoder_->decide(notes);
            numbers_.check();
        });
        if (!fault_.empty()) {
            notes.push_back(tr("'%1' is not an edge feature. %2", heading_, fault_));
        } else if (encoder_->width() == 0) {
            notes.push_back(tr("'%1' in %2 was left out as empty, free text or IDs.", heading_,
                               plan_.file.name()));
        } else if (is_a_guess_ && encoder_->has_named_values() &&
                   encoder_->width() > most_guessed_categories) {
            notes.push_back(
                tr("'%1' has %2 different values, so it is not an edge feature. To keep it, add "
                   "--column %3=category.",
                   heading_, grouped(encoder_->width()),
                   shell_command(std::array{plan_.selector(encoder_->column())})));
        } else {
            return true;
        }
        return false;
    }

    const std::string& heading() const { return heading_; }
    FeatureEncoder& encoder() const { return *encoder_; }

private:
    void attempt(const auto& work) {
        try {
            if (fault_.empty()) work();
        } catch (const InputError& error) {
            if (!is_a_guess_) throw;
            fault_ = describe(error);
        }
    }

    const PlannedTable& plan_;
    std::string heading_;
    bool is_a_guess_;
    NumberReader numbers_;
    std::unique_ptr<FeatureEncoder> encoder_;
    std::string fault_;
};

FeatureArrays encode_rows(const PlannedTable& plan, std::span<FeatureEncoder* const> encoders,
                          NodeId rows, std::int64_t width, const Progress& progress) {
    limits::require_room(4 * double(width) * double(rows), tr("The edges' features"));
    FeatureSpool spool(plan.file.path(), plan.file.scratch(), rows, width,
                       FeatureSpool::Repeats::CountOnce);
    NodeId next = 0;
    const auto encode = [&](const TableRow& row) {
        if (next == rows)
            throw plan.error_at(row.line, tr("the file changed while it was being read."));
        std::int32_t first = 0;
        for (auto* encoder : encoders) {
            encoder->encode(row, {spool, next, first});
            first += std::int32_t(encoder->width());
        }
        ++next;
    };
    plan.read({encode}, progress);
    FeatureArrays dense{width, std::vector<float>(rows * width), {}, {}};
    float* to = dense.values.data();
    spool.stream([&](const Features& some) {
        for (NodeId row = 0; row < some.rows(); ++row, to += width) some.copy_row(row, to);
    });
    return dense;
}

}  // namespace

NamedFeatures read_edge_features(const PlannedTable& plan, std::vector<std::string>& notes,
                                 const Progress& progress) {
    std::deque<EdgeFeatureColumn> columns;
    for (const auto column : plan.feature_columns()) columns.emplace_back(plan, column);
    if (columns.empty()) return {};
    std::int64_t rows = 0;
    const auto observe = [&](const TableRow& row) {
        ++rows;
        for (auto& column : columns) column.observe(row);
    };
    plan.read({observe}, progress);

    NamedFeatures features;
    std::vector<FeatureEncoder*> encoders;
    std::vector<std::string> headings;
    for (auto& column : columns) {
        if (!column.decide(notes)) continue;
        encoders.push_back(&column.encoder());
        headings.push_back(column.heading());
        for (std::int32_t at = 0; at < column.encoder().width(); ++at)
            features.names.push_back(column.heading() + column.encoder().name_suffix(at));
    }
    if (encoders.empty()) return {};
    notes.push_back(tr("Edge features: %1.", heading_list(headings)));
    features.rows =
        encode_rows(plan, encoders, narrow<NodeId>(rows, tr("The number of listed edges")),
                    std::ssize(features.names), progress);
    return features;
}

}  // namespace edgewise
