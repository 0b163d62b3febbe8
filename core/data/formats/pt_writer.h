#pragma once

#include <optional>
#include <span>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/data/formats/array.h"
#include "core/data/formats/zip_writer.h"

// Writes PyTorch's .pt format: a zip archive of a pickle and its tensors' bytes. Only values that
// `torch.load(weights_only=True)` accepts can be written.
namespace edgewise {

/// A Python value to be saved: None, a number, a string, a tensor, or a container of these.
class PtContent {
public:
    using Items = std::vector<PtContent>;
    using Entries = std::vector<std::pair<PtContent, PtContent>>;

    /// None.
    PtContent();
    static PtContent boolean(bool value);
    static PtContent integer(std::int64_t value);
    static PtContent real(double value);
    /// `value` must be UTF-8.
    static PtContent text(std::string_view value);

    static PtContent list(Items items);
    static PtContent tuple(Items items);
    /// Python keeps the entries' order.
    static PtContent dictionary(Entries entries);

    /// A row-major tensor of booleans, signed integers, bytes or floats. `source` supplies its data
    /// during `write`.
    static PtContent tensor(const ArrayLayout& layout, ZipWriter::ChunkSource source);
    /// `values` must stay alive until `write`.
    template <typename T>
    static PtContent tensor(const Shape& shape, std::span<const T> values) {
        const ArrayLayout layout{numpy_type<T>(), shape};
        check_count(layout, std::ssize(values));
        return tensor(layout, [values] { return bytes_of(values); });
    }

    /// The file is written atomically.
    void write(const std::filesystem::path& path, const Progress& progress = {},
               AtomicFile::Wait wait = AtomicFile::Wait::Now) const;

private:
    struct Storage {
        std::int64_t bytes = 0;
        ZipWriter::ChunkSource source;
    };
    struct Output;

    explicit PtContent(std::string opening, Items items = {}, std::string closing = {});
    static void check_count(const ArrayLayout& layout, std::int64_t count);
    void append_to(Output& output) const;

    /// A value is pickled as `opening_`, its items, its storage's key if any, and `closing_`.
    std::string opening_;
    Items items_;
    std::optional<Storage> storage_;
    std::string closing_;
};

}  // namespace edgewise
