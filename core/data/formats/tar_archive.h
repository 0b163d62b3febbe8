#pragma once

#include "core/data/formats/archive.h"

namespace edgewise {

/// A tar archive, which may be compressed. It cannot be read out of order, so libarchive copies its
/// members into one temporary file. Symbolic links are left out.
class TarArchive final : public Archive {
public:
    /// The members together may not unpack to more than `most_bytes`.
    TarArchive(FileDescriptor file, const std::string& name, std::int64_t most_bytes,
               const std::filesystem::path& scratch);

    std::unique_ptr<ByteStream> open(const Member& member, std::string name) const override;

private:
    FileDescriptor contents_;
};

}  // namespace edgewise
