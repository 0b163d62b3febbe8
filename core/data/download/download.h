#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/base/progress.h"
#include "core/data/download/http_get.h"

namespace edgewise {

struct DownloadOptions {
    /// Empty leaves the choice to https_proxy, no_proxy and the like.
    std::string proxy;
    /// How many tries in a row may get no further.
    int tries = 6;
    /// Doubles with each of those.
    double pause_seconds = 1;
    /// How long the server may send nothing before the try has failed.
    int stall_seconds = 60;
    /// What must still fit on the disk once the file is there.
    std::int64_t spare_bytes = 0;
};

/// `file` appears only when it is whole. However a download ends, the next one to the same file
/// continues it, if the server allows; but the caller must keep two from running at once.
/// Throws NetworkError if another address might do better.
void download(const std::string& url, const std::filesystem::path& file,
              const DownloadOptions& options = {}, const Progress& progress = {});

/// Throws unless the folder's disk has room for a download and for what is to be made from it.
void require_free_space(const std::filesystem::path& folder, std::int64_t download_bytes,
                        std::int64_t spare_bytes);

}  // namespace edgewise
