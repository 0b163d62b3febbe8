#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/data/formats/byte_stream.h"

namespace edgewise {

/// Reads a zip archive. Members are streamed and never extracted to disk, so a malicious member
/// name cannot overwrite a file. Several threads may read at once.
class ZipArchive {
public:
    struct Member {
        std::uint64_t index = 0;
        std::int64_t bytes = 0;
        /// The CRC-32 that the archive declares.
        std::uint32_t checksum = 0;
    };
    /// By path, with "/" between its parts. Folders have no entry.
    using Members = std::map<std::string, Member, std::less<>>;

    /// No member may unpack to more than `most_bytes`.
    ZipArchive(FileDescriptor file, const std::string& name, std::int64_t most_bytes);

    const Members& members() const { return members_; }

    /// `name` identifies the member in error messages. The stream may outlive the archive.
    std::unique_ptr<ByteStream> open(const Member& member, std::string name) const;

private:
    struct Handle;
    class MemberStream;

    std::shared_ptr<Handle> handle_;
    Members members_;
    std::int64_t most_bytes_;
};

}  // namespace edgewise
