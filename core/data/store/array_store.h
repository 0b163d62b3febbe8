#pragma once

#include <memory>

#include "core/data/formats/npy.h"
#include "core/data/store/dataset_info.h"

struct XXH3_state_s;

namespace edgewise {

/// Writes a dataset's arrays into its folder, and tracks their names, total size and checksum for
/// the manifest.
class ArrayStore {
public:
    /// An array that is being written. It is discarded unless it is passed to `keep`.
    class Pending {
    public:
        void append(std::string_view data);
        template <typename T>
        void append(std::span<const T> values) {
            append(bytes_of(values));
        }

    private:
        friend ArrayStore;
        Pending(std::string name, const std::filesystem::path& folder);

        std::string name_;
        NpyWriter file_;
        std::shared_ptr<XXH3_state_s> hash_;
    };

    ArrayStore(std::filesystem::path folder, DatasetInfo& info, const Progress& progress)
        : folder_(std::move(folder)), info_(info), progress_(progress) {}

    Pending start(const std::string& name) const { return {name, folder_}; }
    void keep(Pending& array, const ArrayLayout& layout);

    /// An empty array is left out. With no shape given, the array is a vector.
    template <typename T>
    void store(const std::string& name, const std::vector<T>& values, Shape shape = {}) {
        if (shape.empty()) shape = {std::ssize(values)};
        if (!values.empty()) store(name, {numpy_type<T>(), shape}, bytes_of(std::span(values)));
    }
    /// For rows of int32 values, such as NodePair.
    template <typename Row>
    void store_rows(const std::string& name, const std::vector<Row>& rows) {
        if (rows.empty()) return;
        store(name, {numpy_type<std::int32_t>(), {std::ssize(rows), sizeof(Row) / 4}},
              bytes_of(std::span(rows)));
    }
    /// Stores the names as integers if all of them are integers, and otherwise as text.
    void store_names(const std::string& name, const std::vector<std::string>& texts);

    std::string checksum() const;

private:
    void store(const std::string& name, const ArrayLayout& layout, std::string_view data);

    std::filesystem::path folder_;
    DatasetInfo& info_;
    const Progress& progress_;
    /// Each array's name, header and hash.
    std::string summary_;
};

}  // namespace edgewise
