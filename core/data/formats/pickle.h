#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "core/data/formats/array.h"

namespace edgewise {

/// A Python value as plain data. Objects are not constructed: their class and arguments are kept.
struct PickleValue {
    enum class Kind : std::uint8_t {
        None,
        Integer,
        Real,
        Text,
        Sequence,
        Dictionary,
        Class,
        Object
    };

    Kind kind = Kind::None;
    std::int64_t integer = 0;
    /// A string's or bytes' content; for a class or object, the class's name without its module.
    std::string text;
    /// A sequence's elements, a dictionary's alternating keys and values, or an object's arguments.
    std::vector<const PickleValue*> items;
    const PickleValue* state = nullptr;
};

/// Reads pickles (protocols 2 to 5) of NumPy arrays, SciPy matrices, tensors, PyG's graphs and
/// plain containers. Nothing in the file is executed, and any other class is refused by name.
class Pickle {
public:
    Pickle(std::string_view bytes, std::string name);
    Pickle(const Pickle&) = delete;
    Pickle& operator=(const Pickle&) = delete;

    const std::string& name() const { return name_; }
    const PickleValue& root() const { return *root_; }

    // These accessors throw if the value has another type.
    std::int64_t integer(const PickleValue& value) const;
    std::vector<std::int64_t> integers(const PickleValue& sequence) const;
    /// Texts, or whole numbers as text.
    std::vector<std::string> names(const std::vector<const PickleValue*>& values) const;
    const PickleValue& attribute(const PickleValue& object, std::string_view key) const;
    /// The result refers to this pickle's memory.
    Array array(const PickleValue& value) const;
    const std::vector<const PickleValue*>& elements_of_object_array(const PickleValue& value) const;

    [[noreturn]] void reject(const std::string& expected) const;

private:
    const PickleValue& item(const PickleValue* sequence, std::size_t index) const;

    std::string name_;
    std::deque<PickleValue> values_;
    const PickleValue* root_ = nullptr;
};

}  // namespace edgewise
