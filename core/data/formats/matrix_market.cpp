#include "core/data/formats/matrix_market.h"

#include "core/data/formats/limits.h"
#include "core/data/formats/number_lines.h"
#include "core/data/formats/text_encoding.h"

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
        find_size_line();
        const auto size_line = lines_.line_number();
        try {
            read_sizes();
            read_entries();
        } catch (const InputError& error) {
            // If the size line is missing, an integer entry is read as the sizes, and one of the
            // next few entries then fails.
            if (is_dense_ || !has_values_ || !error.remedy().empty() || done_ > 3) throw;
            throw InputError(
                error.what(),
                tr("If line %1 is already an entry, the size line is missing above it.",
                   size_line));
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

    void find_size_line() {
        lines_.next_line();
        auto line = lines_.rest();
        for (int size = 0; size < (is_dense_ ? 2 : 3); ++size) {
            const auto word = take_word(line);
            if (parse_integer(word) || (!word.empty() && !parse_real(word))) continue;
            throw lines_.error(
                tr("the size line is missing."),
                is_dense_
                    ? tr("Above the entries, add a line with the numbers of rows and columns.")
                    : tr("Above the entries, add a line with the numbers of rows, columns "
                         "and entries. It must not start with %."));
        }
    }

    void read_entries() {
        is_dense_ ? read_array() : read_coordinates();
        if (!lines_.next_line()) return;
        throw lines_.error(tr("there are more than the %1 entries that the header announces.",
                              grouped(matrix_.stored)));
    }

    void read_sizes() {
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

    void next_entry() {
        if (lines_.next_line()) return;
        throw lines_.error(tr("the file ends after %1 of the %2 entries that the header announces.",
                              grouped(done_), grouped(matrix_.stored)),
                           tr("It may have been cut short."));
    }

    void add(NodeId row, NodeId column, float value) {
        lines_.expect_line_end();
        ++done_;
        if (value == 0) return;
        matrix_.edges.add(row, column, value);
        if (symmetry_ != "general" && row != column)
            matrix_.edges.add(column, row, symmetry_ == "symmetric" ? value : -value);
    }

    void read_coordinates() {
        while (done_ < matrix_.stored) {
            next_entry();
            const auto row = lines_.integer(1, matrix_.rows, [] { return tr("a row"); });
            const auto column = lines_.integer(1, matrix_.columns, [] { return tr("a column"); });
            add(NodeId(row - 1), NodeId(column - 1), has_values_ ? lines_.weight() : 1);
        }
    }

    /// Column by column, and only from the diagonal down if it is symmetric.
    void read_array() {
        for (NodeId column = 0; done_ < matrix_.stored; ++column) {
            const NodeId below = symmetry_ == "symmetric" ? column : column + 1;
            for (NodeId row = symmetry_ == "general" ? 0 : below; row < matrix_.rows; ++row) {
                next_entry();
                add(row, column, lines_.weight());
            }
        }
    }

    std::filesystem::path path_;
    NumberLines lines_;
    bool is_dense_ = false;
    bool has_values_ = true;
    std::string symmetry_;
    std::int64_t done_ = 0;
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
