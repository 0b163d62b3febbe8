#include "core/data/store/array_store.h"

#include <xxhash.h>

#include <algorithm>

#include "core/data/formats/unicode.h"

namespace edgewise {
namespace {

std::string hexadecimal(XXH128_hash_t hash) {
    XXH128_canonical_t digest;
    XXH128_canonicalFromHash(&digest, hash);
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned byte : digest.digest) text += {digits[byte / 16], digits[byte % 16]};
    return text;
}

}  // namespace

ArrayStore::Pending::Pending(std::string name, const std::filesystem::path& folder)
    : name_(std::move(name)),
      file_(folder / (name_ + ".npy")),
      hash_(XXH3_createState(), XXH3_freeState) {
    XXH3_128bits_reset(hash_.get());
}

void ArrayStore::Pending::append(std::string_view data) {
    XXH3_128bits_update(hash_.get(), data.data(), data.size());
    file_.append(data);
}

void ArrayStore::keep(Pending& array, const ArrayLayout& layout) {
    array.file_.commit(layout);
    summary_ +=
        array.name_ + npy_header(layout) + hexadecimal(XXH3_128bits_digest(array.hash_.get()));
    info_.arrays.push_back(array.name_);
    info_.bytes += layout.bytes();
}

void ArrayStore::store(const std::string& name, const ArrayLayout& layout, std::string_view data) {
    auto array = start(name);
    // Hash and write each piece while it is in cache. The header and first piece fill one huge
    // page.
    constexpr std::size_t piece = std::size_t{2} << 20U;
    for (std::size_t at = 0, end = piece - npy_header(layout).size(); at < data.size();
         at = end, end += piece) {
        progress_.update(tr("Storing %1", name), double(at) / double(data.size()));
        array.append(data.substr(at, end - at));
    }
    keep(array, layout);
}

void ArrayStore::store_names(const std::string& name, const std::vector<std::string>& texts) {
    std::vector<std::int64_t> numbers;
    for (const auto& text : texts) {
        const auto number = parse_integer(text);
        if (!number || to_text(*number) != text) break;
        numbers.push_back(*number);
    }
    if (numbers.size() == texts.size()) {
        store(name, numbers);
        return;
    }

    std::size_t width = 1;
    for (const auto& text : texts) {
        if (text.size() > width) width = std::max(width, code_points(text).size());
    }
    progress_.update(tr("Storing %1", name));
    auto array = start(name);
    for (const auto& text : texts) {
        auto points = code_points(text);
        points.resize(width);
        array.append(std::span<const char32_t>(points));
    }
    keep(array, {"<U" + to_text(width), {std::ssize(texts)}});
}

std::string ArrayStore::checksum() const {
    return hexadecimal(XXH3_128bits(summary_.data(), summary_.size()));
}

}  // namespace edgewise
