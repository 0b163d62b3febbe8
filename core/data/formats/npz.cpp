#include "core/data/formats/npz.h"

namespace edgewise {

NpzReader::NpzReader(const InputFile& file, const Progress& progress) : ArraySet(file.path()) {
    const auto archive = std::make_shared<ZipArchive>(file.open_archive(progress));
    for (const auto& entry : archive->members()) {
        if (!entry.first.ends_with(".npy")) continue;
        const auto key = entry.first.substr(0, entry.first.size() - 4);
        const auto name = tr("'%1' in %2", key, file.path());
        add(key, name, [=, member = entry.second] {
            return open_npy(byte_source(archive->open(member, name), name, key, progress), name,
                            member.bytes);
        });
    }
}

void NpzWriter::add_stream(const std::string& key, const ArrayLayout& layout, ChunkSource source) {
    archive_.add({key + ".npy", npy_header(layout), layout.bytes(), std::move(source)});
}

void NpzWriter::add_texts(const std::string& key, std::span<const std::string> texts) {
    const auto array = std::make_shared<TextArray>(texts);
    add_stream(key, array->layout, [array] { return std::string_view(array->data); });
}

}  // namespace edgewise
