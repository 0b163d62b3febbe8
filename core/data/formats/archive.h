#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/data/formats/byte_stream.h"

namespace edgewise {

/// Members are never extracted under their own names, so a malicious name cannot overwrite a file.
/// Several threads may read at once.
class Archive {
public:
    struct Member {
        /// Where the format finds it.
        std::uint64_t index = 0;
        std::int64_t bytes = 0;
        /// The CRC-32 that a zip archive declares.
        std::uint32_t checksum = 0;
    };
    /// By path, with "/" between its parts. Folders have no entry.
    using Members = std::map<std::string, Member, std::less<>>;

    virtual ~Archive() = default;

    const Members& members() const { return members_; }
    /// `name` identifies the member in error messages. The stream may outlive the archive.
    virtual std::unique_ptr<ByteStream> open(const Member& member, std::string name) const = 0;

protected:
    /// A member's key in `members_`. It is empty for a folder.
    static std::string member_path(std::string stored, const std::string& archive);

    Members members_;
};

}  // namespace edgewise
