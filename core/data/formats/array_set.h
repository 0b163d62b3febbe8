#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/data/formats/array.h"
#include "core/data/formats/input_file.h"

namespace edgewise {

/// An array whose header has been read.
struct OpenedArray {
    ArrayLayout layout;
    Array::ByteSource source;
    std::int64_t data_bytes = 0;
};

OpenedArray array_in_memory(ArrayLayout layout, std::string bytes);
OpenedArray array_of_integers(const std::vector<std::int64_t>& numbers, Shape shape);

/// Named arrays from one or more files. Each request for an array streams it from the start.
class ArraySet {
public:
    using Opener = std::function<OpenedArray()>;

    /// `path` identifies the set in error messages.
    explicit ArraySet(std::filesystem::path path) : path_(std::move(path)) {}

    /// `name` identifies the array in error messages.
    void add(const std::string& key, std::string name, Opener open);
    void add_all(const ArraySet& other, const std::string& prefix = {});
    void rename(const std::string& key, const std::string& new_key);

    const std::filesystem::path& path() const { return path_; }
    std::vector<std::string> keys() const;
    bool has(std::string_view key) const { return members_.contains(key); }
    const std::string& name_of(const std::string& key) const { return member(key).name; }

    Array array(const std::string& key, std::size_t most_dimensions = 2) const;

    /// Whether the array holds Python objects, which NumPy stores as a pickle.
    bool is_pickled(const std::string& key) const;
    std::string pickle_bytes(const std::string& key) const;

    bool holds_texts(const std::string& key) const;
    /// Text or integer elements, plain or pickled.
    std::vector<std::string> texts(const std::string& key) const;
    std::vector<std::string> texts_if_any(const std::string& key) const {
        return has(key) ? texts(key) : std::vector<std::string>();
    }

private:
    struct Member {
        std::string name;
        Opener open;
    };
    const Member& member(const std::string& key) const;

    std::filesystem::path path_;
    std::map<std::string, Member, std::less<>> members_;
};

/// Adapts a stream, reporting progress under `short_name`. Throws if the stream ends early.
Array::ByteSource byte_source(std::shared_ptr<ByteStream> stream, std::string name,
                              const std::string& short_name, Progress progress);

}  // namespace edgewise
