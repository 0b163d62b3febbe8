#include "core/data/formats/tar_archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <array>

#include "core/base/shared_library.h"
#include "core/base/temporary_file.h"

namespace edgewise {
namespace {

/// The functions of libarchive that Edgewise calls.
struct ArchiveLibrary {
    ArchiveLibrary() {
        const SharedLibrary library("libarchive.so.13", [](const std::string& reason) {
            return Error(tr("Reading tar archives needs libarchive: %1.", reason),
                         tr("Install it; Debian and Ubuntu call it libarchive13."));
        });
        library.find(make, "archive_read_new");
        library.find(free, "archive_read_free");
        for (std::size_t at = 0; const char* name : {"format_tar", "filter_gzip", "filter_bzip2",
                                                     "filter_xz", "filter_zstd"})
            library.find(supports.at(at++), (std::string("archive_read_support_") + name).c_str());
        library.find(open, "archive_read_open_fd");
        library.find(next, "archive_read_next_header");
        library.find(read, "archive_read_data");
        library.find(error, "archive_error_string");
        library.find(path, "archive_entry_pathname");
        library.find(link, "archive_entry_hardlink");
        library.find(type, "archive_entry_filetype");
    }

    decltype(&archive_read_new) make = nullptr;
    decltype(&archive_read_free) free = nullptr;
    std::array<decltype(&archive_read_support_format_tar), 5> supports{};
    decltype(&archive_read_open_fd) open = nullptr;
    decltype(&archive_read_next_header) next = nullptr;
    decltype(&archive_read_data) read = nullptr;
    decltype(&archive_error_string) error = nullptr;
    decltype(&archive_entry_pathname) path = nullptr;
    decltype(&archive_entry_hardlink) link = nullptr;
    decltype(&archive_entry_filetype) type = nullptr;
};

}  // namespace

TarArchive::TarArchive(FileDescriptor file, const std::string& name, std::int64_t most_bytes,
                       const std::filesystem::path& scratch) {
    static const ArchiveLibrary tar;
    const std::unique_ptr<archive, decltype(tar.free)> reader(tar.make(), tar.free);
    // A warning, such as one about the encoding of a name, leaves the contents intact.
    const auto check = [&](std::int64_t status) {
        if (status >= 0 || status == ARCHIVE_WARN) return status;
        const char* reason = tar.error(reader.get());
        throw InputError(tr("Cannot read %1 as an archive: %2.", name,
                            reason != nullptr ? reason : tr("its length is wrong")),
                         tr("It may be cut short or of another format."));
    };
    for (const auto support : tar.supports) support(reader.get());
    std::string block(std::size_t{1} << 18U, '\0');
    ::lseek(file.get(), 0, SEEK_SET);
    check(tar.open(reader.get(), file.get(), block.size()));

    TemporaryFile contents(scratch);
    constexpr std::int64_t header_bytes = 512;
    std::int64_t headers = 0;
    for (archive_entry* entry = nullptr; check(tar.next(reader.get(), &entry)) != ARCHIVE_EOF;) {
        Member member{std::uint64_t(contents.size())};
        for (auto size = std::int64_t{1}; size > 0; member.bytes += size) {
            size = std::max<std::int64_t>(check(tar.read(reader.get(), block.data(), block.size())),
                                          0);
            contents.append(std::string_view(block).substr(0, size));
            if (contents.size() + header_bytes * headers > most_bytes)
                throw unpacks_too_far(name, most_bytes);
        }
        ++headers;
        const auto path = tar.path(entry) != nullptr ? member_path(tar.path(entry), name) : "";
        const auto linked = tar.link(entry) != nullptr
                                ? members_.find(member_path(tar.link(entry), name))
                                : members_.end();
        if (linked != members_.end()) member = linked->second;
        if (!path.empty() && (linked != members_.end() || tar.type(entry) == AE_IFREG))
            members_[path] = member;
    }
    contents_ = std::move(contents).release();
}

std::unique_ptr<ByteStream> TarArchive::open(const Member& member, std::string name) const {
    return open_file_stream(FileDescriptor(::fcntl(contents_.get(), F_DUPFD_CLOEXEC, 0)),
                            std::move(name), std::int64_t(member.index), member.bytes);
}

}  // namespace edgewise
