#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "core/base/progress.h"
#include "core/data/download/http_get.h"

namespace edgewise {

struct DownloadOptions {
    /// If empty, libcurl follows https_proxy, no_proxy and similar variables.
    std::string proxy;
    /// The download gives up after this many consecutive attempts without progress.
    int tries = 6;
    /// The pause before a retry. It doubles with each consecutive failure.
    double pause_seconds = 1;
    /// An attempt fails if the server sends nothing for this long.
    int stall_seconds = 60;
    /// The disk space that must remain free after the download.
    std::int64_t spare_bytes = 0;
};

/// `file` appears only when it is complete. An interrupted download resumes on the next call, if
/// the server allows. The caller must prevent concurrent downloads to the same file. Throws
/// NetworkError if the network or server is at fault, in which case a mirror may work.
void download(const std::string& url, const std::filesystem::path& file,
              const DownloadOptions& options = {}, const Progress& progress = {});

/// Throws unless the folder's disk has room for `download_bytes` plus `spare_bytes`.
void require_free_space(const std::filesystem::path& folder, std::int64_t download_bytes,
                        std::int64_t spare_bytes);

}  // namespace edgewise
