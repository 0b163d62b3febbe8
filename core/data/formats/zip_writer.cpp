#include "core/data/formats/zip_writer.h"

#include <zip.h>

#include <deque>

namespace edgewise {
namespace {

/// Feeds one member to libzip, which pulls its bytes through a C callback.
struct EntryFeed {
    const ZipWriter::Entry& entry;
    const Progress& progress;
    std::exception_ptr& failure;
    std::string_view pending = entry.header;
    std::int64_t total = std::ssize(entry.header) + entry.data_bytes;
    std::int64_t sent = 0;

    zip_int64_t read(char* buffer, std::size_t size) noexcept {
        if (sent == total) return 0;
        try {
            progress.update(tr("Writing %1", entry.file_name), double(sent) / double(total));
            if (pending.empty()) pending = entry.source();
        } catch (...) {
            failure = std::current_exception();
            return -1;
        }
        const auto copied = pending.copy(buffer, size);
        pending.remove_prefix(copied);
        sent += static_cast<std::int64_t>(copied);
        return static_cast<zip_int64_t>(copied);
    }

    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
        auto& feed = *static_cast<EntryFeed*>(self);
        switch (command) {
            case ZIP_SOURCE_READ:
                return feed.read(static_cast<char*>(data), size);
            case ZIP_SOURCE_STAT: {
                auto* status = static_cast<zip_stat_t*>(data);
                zip_stat_init(status);
                status->size = static_cast<zip_uint64_t>(feed.total);
                status->valid = ZIP_STAT_SIZE;
                return sizeof(zip_stat_t);
            }
            case ZIP_SOURCE_ERROR:
                static_cast<int*>(data)[0] = ZIP_ER_READ;
                static_cast<int*>(data)[1] = 0;
                return 2 * sizeof(int);
            case ZIP_SOURCE_SUPPORTS:
                return ZIP_SOURCE_SUPPORTS_READABLE;
            default:
                return 0;
        }
    }
};

}  // namespace

std::string zip_reason(int code) {
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    return reason;
}

void ZipWriter::write(const std::filesystem::path& path, const Progress& progress,
                      AtomicFile::Wait wait) const {
    AtomicFile file(path);
    std::exception_ptr failure;
    std::deque<EntryFeed> feeds;
    int code = 0;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(file.temporary_path().c_str(), ZIP_CREATE | ZIP_TRUNCATE, &code), zip_discard);
    if (!archive) throw Error(cannot_write(path, zip_reason(code)));
    const auto fail = [&] {
        if (failure) std::rethrow_exception(failure);
        throw Error(cannot_write(path, zip_strerror(archive.get())));
    };
    for (const auto& entry : entries_) {
        feeds.push_back({entry, progress, failure});
        zip_source_t* source = zip_source_function(archive.get(), EntryFeed::serve, &feeds.back());
        const auto index = zip_file_add(archive.get(), entry.file_name.c_str(), source, 0);
        if (index < 0) {
            zip_source_free(source);
            fail();
        }
        zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive.get()) != 0) fail();
    std::ignore = archive.release();  // zip_close has freed it
    file.commit(wait);
}

}  // namespace edgewise
