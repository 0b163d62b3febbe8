#include "core/data/formats/array_set.h"

#include "core/base/atomic_file.h"
#include "core/data/formats/limits.h"
#include "core/data/formats/pickle.h"

namespace edgewise {

OpenedArray array_in_memory(ArrayLayout layout, std::string bytes) {
    const auto held = std::make_shared<std::string>(std::move(bytes));
    auto source = [held, at = std::size_t{0}](char* buffer, std::size_t size) mutable {
        at += held->copy(buffer, size, at);
    };
    return {std::move(layout), std::move(source), std::ssize(*held)};
}

OpenedArray array_of_integers(const std::vector<std::int64_t>& numbers, Shape shape) {
    return array_in_memory({"<i8", std::move(shape)}, std::string(bytes_of(std::span(numbers))));
}

void ArraySet::add(const std::string& key, std::string name, Opener open) {
    members_[key] = {std::move(name), std::move(open)};
}

void ArraySet::add_all(const ArraySet& other, const std::string& prefix) {
    for (const auto& [key, found] : other.members_) members_[prefix + key] = found;
}

void ArraySet::rename(const std::string& key, const std::string& new_key) {
    auto moved = member(key);
    members_.erase(key);
    members_[new_key] = std::move(moved);
}

std::vector<std::string> ArraySet::keys() const {
    std::vector<std::string> keys;
    keys.reserve(members_.size());
    for (const auto& [key, found] : members_) keys.push_back(key);
    return keys;
}

const ArraySet::Member& ArraySet::member(const std::string& key) const {
    const auto found = members_.find(key);
    if (found == members_.end()) throw InputError(tr("%1 has no array '%2'.", path_, key));
    return found->second;
}

Array ArraySet::array(const std::string& key, std::size_t most_dimensions) const {
    auto opened = member(key).open();
    return {name_of(key), std::move(opened.layout), std::move(opened.source), opened.data_bytes,
            most_dimensions};
}

bool ArraySet::is_pickled(const std::string& key) const {
    return member(key).open().layout.kind() == 'O';
}

std::string ArraySet::pickle_bytes(const std::string& key) const {
    const auto opened = member(key).open();
    if (opened.data_bytes < 0) throw InputError(tr("%1 is cut short.", name_of(key)));
    limits::require_memory(2 * double(opened.data_bytes), name_of(key));
    // Grow only as bytes arrive, since a damaged file may claim far too large a size.
    std::string bytes;
    while (std::ssize(bytes) < opened.data_bytes) {
        const auto done = bytes.size();
        bytes.resize(std::min<std::size_t>(opened.data_bytes, 2 * done + 4096));
        opened.source(&bytes[done], bytes.size() - done);
    }
    return bytes;
}

bool ArraySet::holds_texts(const std::string& key) const {
    return std::string_view("OSU").find(member(key).open().layout.kind()) != std::string_view::npos;
}

std::vector<std::string> ArraySet::texts(const std::string& key) const {
    if (!is_pickled(key)) return array(key).read_texts();
    const Pickle pickle(pickle_bytes(key), name_of(key));
    return pickle.names(pickle.elements_of_object_array(pickle.root()));
}

Array::ByteSource byte_source(std::shared_ptr<ByteStream> stream, std::string name,
                              const std::string& short_name, Progress progress) {
    return [stream = std::move(stream), name = std::move(name), progress = std::move(progress),
            stage = tr("Reading %1", short_name)](char* buffer, std::size_t size) {
        progress.update(stage, stream->fraction_read());
        if (stream->read(buffer, size) != size) throw InputError(tr("%1 is cut short.", name));
    };
}

}  // namespace edgewise
