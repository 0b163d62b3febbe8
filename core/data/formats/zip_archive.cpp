#include "core/data/formats/zip_archive.h"

#include <zip.h>

#include <algorithm>
#include <mutex>

#include "core/data/formats/zip_writer.h"

namespace edgewise {

struct ZipArchive::Handle {
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{nullptr, zip_discard};
    std::mutex mutex;
};

class ZipArchive::MemberStream final : public ByteStream {
public:
    MemberStream(std::shared_ptr<Handle> handle, const Member& member, std::string name)
        : handle_(std::move(handle)), name_(std::move(name)), size_(member.bytes) {
        const std::scoped_lock lock(handle_->mutex);
        file_ = zip_fopen_index(handle_->archive.get(), member.index, 0);
        if (file_ == nullptr) {
            throw InputError(
                tr("Cannot read %1: %2.", name_, zip_strerror(handle_->archive.get())));
        }
    }
    ~MemberStream() override {
        const std::scoped_lock lock(handle_->mutex);
        zip_fclose(file_);
    }

    std::size_t read(char* buffer, std::size_t size) override {
        const std::scoped_lock lock(handle_->mutex);
        const auto wanted = std::min(static_cast<std::int64_t>(size), size_ - offset_);
        if (wanted == 0) return 0;
        const auto got = zip_fread(file_, buffer, static_cast<zip_uint64_t>(wanted));
        offset_ += wanted;
        // libzip compares the checksum only when asked to read past the end.
        char beyond = 0;
        const auto extra = got == wanted && offset_ == size_ ? zip_fread(file_, &beyond, 1) : 0;
        if (got == wanted && extra == 0) return static_cast<std::size_t>(got);
        const bool explained = zip_error_code_zip(zip_file_get_error(file_)) != ZIP_ER_OK;
        throw InputError(tr("%1 is damaged: %2.", name_,
                            explained ? zip_file_strerror(file_) : tr("its length is wrong")),
                         tr("Copy or download the archive again."));
    }
    double fraction_read() const override {
        return offset_ < size_ ? double(offset_) / double(size_) : 1;
    }

private:
    std::shared_ptr<Handle> handle_;
    std::string name_;
    zip_file_t* file_ = nullptr;
    std::int64_t size_;
    std::int64_t offset_ = 0;
};

ZipArchive::ZipArchive(FileDescriptor file, const std::string& name, std::int64_t most_bytes)
    : handle_(std::make_shared<Handle>()), most_bytes_(most_bytes) {
    int code = 0;
    handle_->archive.reset(zip_fdopen(file.get(), 0, &code));
    zip_t* archive = handle_->archive.get();
    if (archive == nullptr) {
        throw InputError(
            tr("Cannot read %1 as an archive: %2.", name, zip_reason(code)),
            code == ZIP_ER_NOZIP ? tr("It may be cut short or of another format.") : "");
    }
    file.release();  // libzip has closed it
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive, 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t status;
        if (zip_stat_index(archive, index, 0, &status) != 0 || status.name == nullptr)
            throw InputError(tr("%1 is damaged: %2.", name, zip_strerror(archive)));
        auto path = member_path(status.name, name);
        const auto bytes =
            static_cast<std::int64_t>(std::min<zip_uint64_t>(status.size, INT64_MAX));
        if (!path.empty()) members_[std::move(path)] = {index, bytes, status.crc};
    }
}

std::unique_ptr<ByteStream> ZipArchive::open(const Member& member, std::string name) const {
    if (member.bytes > most_bytes_) throw unpacks_too_far(name, most_bytes_);
    return std::make_unique<MemberStream>(handle_, member, std::move(name));
}

}  // namespace edgewise
