#pragma once

#include "core/data/formats/archive.h"

namespace edgewise {

/// Streams the members of a zip archive.
class ZipArchive final : public Archive {
public:
    /// No member may unpack to more than `most_bytes`.
    ZipArchive(FileDescriptor file, const std::string& name, std::int64_t most_bytes);

    std::unique_ptr<ByteStream> open(const Member& member, std::string name) const override;

private:
    struct Handle;
    class MemberStream;

    std::shared_ptr<Handle> handle_;
    std::int64_t most_bytes_;
};

}  // namespace edgewise
