#pragma once

#include <cstring>
#include <span>
#include <string>
#include <vector>

// Serialises plain values for another rank, which must run the same build on the same kind of
// processor.
namespace edgewise {

class MessageWriter {
public:
    explicit MessageWriter(std::string& bytes) : bytes_(bytes) {}

    template <typename T>
    void put(const T& value) {
        put_all(std::span(&value, 1));
    }
    template <typename T>
    void put_all(std::span<T> values) {
        static_assert(std::is_trivially_copyable_v<T>);
        bytes_.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    }
    /// Writes the length, and then the values.
    template <typename T>
    void put_list(std::span<T> values) {
        put(std::ssize(values));
        put_all(values);
    }

private:
    std::string& bytes_;
};

class MessageReader {
public:
    explicit MessageReader(std::string_view bytes = {}) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    template <typename T>
    T take() {
        T value{};
        take_all(std::span(&value, 1));
        return value;
    }
    template <typename T>
    void take_all(std::span<T> values) {
        rest_.copy(reinterpret_cast<char*>(values.data()), values.size_bytes());
        rest_ = rest_.substr(values.size_bytes());
    }
    template <typename T>
    void append_to(std::vector<T>& values, std::int64_t count) {
        values.resize(values.size() + count);
        take_all(std::span(values).last(count));
    }
    template <typename T>
    void append_list_to(std::vector<T>& values) {
        append_to(values, take<std::int64_t>());
    }

private:
    std::string_view rest_;
};

}  // namespace edgewise
