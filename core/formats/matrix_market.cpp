#include "core/formats/matrix_market.h"

#include "core/formats/limits.h"
#include "core/formats/number_lines.h"

namespace edgewise {
namespace {

/// The Network Repository writes the banner with one percent sign.
bool is_market_banner(std::string_view word) {
    return is_one_of(lowercase(word), {"%%matrixmarket", "%matrixmarket"});
}

class MarketReader {
public:
    MarketReader(const InputFile& file, const Progress& progress)
        : path_(file.path()), lines_(file, progress) {}

    MarketMatrix read() {
        read_banner();
        read_sizes();
        is_dense_ ? read_array() : read_coordinates();
        if (lines_.next_line()) {
            throw lines_.error(tr("there are more than the %1 entries that the header announces.",
                                  grouped(matrix_.stored)));
        }
        limits::require_plausible_nodes(std::max(matrix_.rows, matrix_.columns), matrix_.stored,
                                        path_);
        return std::move(matrix_);
    }

private:
    std::string choice(std::initializer_list<std::string_view> options) {
        auto word = lowercase(lines_.word());
        if (!is_one_of(word, options))
            throw lines_.unexpected(word, tr("one of %1", join(options)));
        return word;
    }

    void read_banner() {
        while (lines_.next_any_line() && !lines_.has_more()) {
        }
        if (const auto word = lines_.word(); !is_market_banner(word))
            throw lines_.unexpected(word, "%%MatrixMarket");
        choice({"matrix"});
        is_dense_ = choice({"coordinate", "array"}) == "array";
        has_values_ = choice({"real", "integer", "double", "pattern"}) != "pattern";
        symmetry_ = choice({"general", "symmetric", "skew-symmetric"});
    }

    void read_sizes() {
        lines_.next_line();
        const auto size = [] { return tr("a size"); };
        matrix_.rows = static_cast<NodeId>(lines_.integer(0, INT32_MAX, size));
        matrix_.columns = static_cast<NodeId>(lines_.integer(0, INT32_MAX, size));
        const std::int64_t rows = matrix_.rows;
        if (!is_dense_) {
            matrix_.stored = lines_.integer(0, 1LL << 48U, size);
        } else if (symmetry_ == "general") {
            matrix_.stored = rows * matrix_.columns;
        } else {
            matrix_.stored = rows * (symmetry_ == "symmetric" ? rows + 1 : rows - 1) / 2;
        }
        lines_.expect_line_end();
        if (symmetry_ != "general" && matrix_.rows != matrix_.columns)
            throw lines_.error(tr("a symmetric matrix must be square."));
    }

    void next_entry(std::int64_t done) {
        if (lines_.next_line()) return;
        throw lines_.error(tr("the file ends after %1 of the %2 entries that the header announces.",
                              grouped(done), grouped(matrix_.stored)),
                           tr("It may have been cut short."));
    }

    void add(NodeId row, NodeId column, float value) {
        lines_.expect_line_end();
        if (is_dense_ && value == 0) return;
        matrix_.edges.add(row, column, value);
        if (symmetry_ != "general" && row != column)
            matrix_.edges.add(column, row, symmetry_ == "symmetric" ? value : -value);
    }

    void read_coordinates() {
        for (std::int64_t entry = 0; entry < matrix_.stored; ++entry) {
            next_entry(entry);
            const auto row = lines_.integer(1, matrix_.rows, [] { return tr("a row"); });
            const auto column = lines_.integer(1, matrix_.columns, [] { return tr("a column"); });
            add(NodeId(row - 1), NodeId(column - 1), has_values_ ? lines_.weight() : 1);
        }
    }

    /// Column by column, and only from the diagonal down if it is symmetric.
    void read_array() {
        std::int64_t done = 0;
        for (NodeId column = 0; done < matrix_.stored; ++column) {
            const NodeId below = symmetry_ == "symmetric" ? column : column + 1;
            for (NodeId row = symmetry_ == "general" ? 0 : below; row < matrix_.rows; ++row) {
                next_entry(done++);
                add(row, column, lines_.weight());
            }
        }
    }

    std::filesystem::path path_;
    NumberLines lines_;
    bool is_dense_ = false;
    bool has_values_ = true;
    std::string symmetry_;
    MarketMatrix matrix_;
};

}  // namespace

bool is_matrix_market(const InputFile& file) {
    const auto start = recode_to_utf8(file.peek(64));
    auto rest = trimmed(start);
    return is_market_banner(take_word(rest));
}

MarketMatrix read_matrix_market(const InputFile& file, const Progress& progress) {
    return MarketReader(file, progress).read();
}

}  // namespace edgewise
