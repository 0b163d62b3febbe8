#include "core/formats/npz.h"

#include <zip.h>

#include <algorithm>

namespace edgewise {

struct NpzReader::Member {
    ArrayLayout layout;
    Array::ByteSource source;
    std::int64_t data_bytes = 0;
};

NpzReader::NpzReader(const std::filesystem::path& path, Progress progress)
    : path_(path), progress_(std::move(progress)) {
    int code = 0;
    zip_t* archive = zip_open(path.c_str(), ZIP_RDONLY, &code);
    if (archive == nullptr) {
        throw InputError(
            tr("Cannot read %1 as an .npz archive: %2.", path, zip_reason(code)),
            code == ZIP_ER_NOZIP ? tr("It may be cut short or of another format.") : "");
    }
    archive_.reset(archive, zip_discard);
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); ++i) {
        const char* found = zip_get_name(archive, i, 0);
        const std::string_view name = found != nullptr ? found : "";
        if (name.ends_with(".npy")) keys_.emplace_back(name.substr(0, name.size() - 4));
    }
}

bool NpzReader::has(std::string_view key) const {
    return std::ranges::find(keys_, key) != keys_.end();
}

std::string NpzReader::name_of(const std::string& key) const {
    return tr("'%1' in %2", key, path_);
}

NpzReader::Member NpzReader::open(const std::string& key) const {
    if (!has(key)) throw InputError(tr("%1 has no array '%2'.", path_, key));
    const auto file_name = key + ".npy";
    const auto name = name_of(key);
    zip_stat_t status;
    zip_file_t* opened = zip_stat(archive_.get(), file_name.c_str(), 0, &status) == 0
                             ? zip_fopen(archive_.get(), file_name.c_str(), 0)
                             : nullptr;
    if (opened == nullptr) {
        throw InputError(tr("Cannot read %1: %2.", name, zip_strerror(archive_.get())));
    }
    const std::shared_ptr<zip_file_t> file(opened,
                                           [archive = archive_](auto* done) { zip_fclose(done); });
    const auto total = static_cast<std::int64_t>(status.size);
    const auto left = std::make_shared<std::int64_t>(total);

    Member member;
    member.source = [=, progress = progress_](char* buffer, std::size_t size) {
        progress.update(tr("Reading %1", key), 1 - double(*left) / double(total));
        const auto wanted = static_cast<zip_int64_t>(size);
        const auto got = zip_fread(file.get(), buffer, size);
        *left -= wanted;
        // libzip compares the checksum only when asked to read past the end.
        char beyond = 0;
        if (got < 0 || (*left == 0 && zip_fread(file.get(), &beyond, 1) < 0)) {
            throw InputError(tr("%1 is damaged: %2.", name, zip_file_strerror(file.get())));
        }
        if (got != wanted) throw InputError(tr("%1 is cut short.", name));
    };
    member.layout = read_npy_header(member.source, name);
    member.data_bytes = *left;
    return member;
}

Array NpzReader::array(const std::string& key, std::size_t most_dimensions) const {
    auto member = open(key);
    return {name_of(key), std::move(member.layout), std::move(member.source), member.data_bytes,
            most_dimensions};
}

bool NpzReader::is_pickled(const std::string& key) const {
    return open(key).layout.kind() == 'O';
}

std::string NpzReader::pickle_bytes(const std::string& key) const {
    const auto member = open(key);
    std::string bytes(member.data_bytes, '\0');
    member.source(bytes.data(), bytes.size());
    return bytes;
}

void NpzWriter::add_stream(const std::string& key, const ArrayLayout& layout, ChunkSource source) {
    archive_.add({key + ".npy", npy_header(layout), layout.bytes(), std::move(source)});
}

void NpzWriter::add_texts(const std::string& key, std::span<const std::string> texts) {
    const auto array = std::make_shared<TextArray>(texts);
    add_stream(key, array->layout, [array] { return std::string_view(array->data); });
}

}  // namespace edgewise
