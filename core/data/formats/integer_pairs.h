#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace edgewise {

/// The fast way through a large edge list. It takes lines of `width` cells, whose first two are
/// whole numbers from 0 with no zeros in front, and which have no quotation marks.
class IntegerPairParser {
public:
    IntegerPairParser(char separator, std::size_t width) : separator_(separator), width_(width) {}

    /// Parses whole lines on all threads. False if there is any other kind of line among them.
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
