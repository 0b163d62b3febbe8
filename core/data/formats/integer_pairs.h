#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace edgewise {

/// The fast path for large edge lists. It accepts unquoted lines of `width` cells whose first two
/// cells are non-negative integers without leading zeros.
class IntegerPairParser {
public:
    IntegerPairParser(char separator, std::size_t width) : separator_(separator), width_(width) {}

    /// Parses complete lines in parallel. Returns false if any line is not of the accepted form.
    bool parse(std::string_view lines);

    /// The pairs of some consecutive lines.
    struct Piece {
        std::vector<std::int64_t> values;
        std::int64_t largest = 0;
    };
    const std::vector<Piece>& pieces() const { return pieces_; }

private:
    bool parse_piece(std::string_view lines, Piece& piece) const;
    bool pass_other_cells(const char*& at) const;

    char separator_;
    std::size_t width_;
    std::vector<Piece> pieces_;
};

}  // namespace edgewise
