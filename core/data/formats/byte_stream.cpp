#include "core/data/formats/byte_stream.h"

#include <zlib.h>

#include <algorithm>
#include <cerrno>

#include "core/base/mapped_file.h"
#include "core/data/formats/limits.h"

namespace edgewise {
namespace {

class FileStream final : public ByteStream {
public:
    FileStream(FileDescriptor file, std::string name, std::int64_t start, std::int64_t size)
        : name_(std::move(name)), file_(std::move(file)), start_(start), size_(size) {}

    std::size_t read(char* buffer, std::size_t size) override {
        size = std::min(size, std::size_t(size_ - offset_));
        std::size_t done = 0;
        while (done < size) {
            const auto got = ::pread(file_.get(), buffer + done, size - done, start_ + offset_);
            if (got < 0 && errno == EINTR) continue;
            if (got < 0) throw InputError(tr("Cannot read %1: %2.", name_, system_reason()));
            if (got == 0) break;
            done += static_cast<std::size_t>(got);
            offset_ += got;
        }
        return done;
    }
    double fraction_read() const override {
        return offset_ < size_ ? double(offset_) / double(size_) : 1;
    }

private:
    std::string name_;
    FileDescriptor file_;
    std::int64_t start_;
    std::int64_t size_;
    std::int64_t offset_ = 0;
};

/// Replays the bytes that were already read from a stream, then continues with the rest.
class ResumedStream final : public ByteStream {
public:
    ResumedStream(std::string start, std::unique_ptr<ByteStream> rest)
        : start_(std::move(start)), rest_(std::move(rest)) {}

    std::size_t read(char* buffer, std::size_t size) override {
        const auto given = start_.copy(buffer, size);
        start_.erase(0, given);
        return given + rest_->read(buffer + given, size - given);
    }
    double fraction_read() const override { return rest_->fraction_read(); }

private:
    std::string start_;
    std::unique_ptr<ByteStream> rest_;
};

class GzipStream final : public ByteStream {
public:
    GzipStream(std::unique_ptr<ByteStream> packed, std::string name, std::int64_t most_bytes)
        : packed_(std::move(packed)), name_(std::move(name)), most_bytes_(most_bytes) {
        constexpr int gzip_header = 16;
        if (inflateInit2(&zlib_, MAX_WBITS + gzip_header) != Z_OK) throw std::bad_alloc();
    }
    ~GzipStream() override { inflateEnd(&zlib_); }

    std::size_t read(char* buffer, std::size_t size) override {
        std::size_t done = 0;
        while (done < size && has_input()) {
            const auto wanted = static_cast<uInt>(std::min(size - done, input_.size() * 16));
            zlib_.next_out = reinterpret_cast<Bytef*>(buffer + done);
            zlib_.avail_out = wanted;
            const int status = inflate(&zlib_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw InputError(tr("%1 is damaged: %2.", name_,
                                    zlib_.msg != nullptr ? zlib_.msg : zError(status)));
            }
            // bgzip files, and files joined with cat, consist of several gzip members.
            inside_member_ = status == Z_OK;
            if (!inside_member_) inflateReset(&zlib_);
            done += wanted - zlib_.avail_out;
            unpacked_ += wanted - zlib_.avail_out;
            if (unpacked_ > most_bytes_) throw unpacks_too_far(name_, most_bytes_);
        }
        return done;
    }
    double fraction_read() const override { return packed_->fraction_read(); }

private:
    bool has_input() {
        if (zlib_.avail_in == 0) {
            zlib_.next_in = reinterpret_cast<Bytef*>(input_.data());
            zlib_.avail_in = static_cast<uInt>(packed_->read(input_.data(), input_.size()));
        }
        if (zlib_.avail_in == 0 && inside_member_)
            throw InputError(tr("%1 is cut short.", name_), tr("Copy or download it again."));
        return zlib_.avail_in > 0;
    }

    std::unique_ptr<ByteStream> packed_;
    std::string name_;
    std::int64_t most_bytes_;
    std::string input_ = std::string(std::size_t{1} << 16U, '\0');
    z_stream zlib_{};
    std::int64_t unpacked_ = 0;
    bool inside_member_ = true;
};

}  // namespace

std::unique_ptr<ByteStream> open_file_stream(const std::filesystem::path& path) {
    auto file = open_ordinary_file(path);
    const auto size = ::lseek(file.get(), 0, SEEK_END);
    return open_file_stream(std::move(file), path, 0, size);
}

std::unique_ptr<ByteStream> open_file_stream(FileDescriptor file, std::string name,
                                             std::int64_t start, std::int64_t size) {
    return std::make_unique<FileStream>(std::move(file), std::move(name), start, size);
}

std::unique_ptr<ByteStream> without_gzip(std::unique_ptr<ByteStream> stream, std::string name,
                                         std::int64_t most_bytes) {
    std::string start(2, '\0');
    start.resize(stream->read(start.data(), start.size()));
    auto whole = std::make_unique<ResumedStream>(start, std::move(stream));
    if (start != "\x1F\x8B") return whole;
    return std::make_unique<GzipStream>(std::move(whole), std::move(name), most_bytes);
}

std::string read_to_end(ByteStream& stream, const std::string& name) {
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (const auto size = stream.read(block.data(), block.size())) {
        limits::require_memory(2 * double(bytes.size()), name);
        bytes.append(block, 0, size);
    }
    return bytes;
}

InputError unpacks_too_far(const std::string& name, std::int64_t most_bytes) {
    return InputError(tr("%1 unpacks to more than %2, the limit for a file of its size.", name,
                         readable_bytes(most_bytes)),
                      tr("If you trust the file, unpack it or save it without compression."));
}

}  // namespace edgewise
