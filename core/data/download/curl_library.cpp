#include "core/data/download/curl_library.h"

#include "core/base/shared_library.h"

namespace edgewise {
namespace {

Error unusable_curl(const std::string& reason) {
    return Error(tr("Downloads need libcurl 7.85 or later: %1.", reason),
                 tr("Install it; Debian and Ubuntu call it libcurl4."));
}

CurlLibrary load_curl_library() {
    const SharedLibrary library("libcurl.so.4", unusable_curl);
    CurlLibrary curl;
    library.find(curl.easy_init, "curl_easy_init");
    library.find(curl.easy_cleanup, "curl_easy_cleanup");
    library.find(curl.easy_setopt, "curl_easy_setopt");
    library.find(curl.easy_perform, "curl_easy_perform");
    library.find(curl.easy_getinfo, "curl_easy_getinfo");
    library.find(curl.easy_header, "curl_easy_header");
    library.find(curl.easy_strerror, "curl_easy_strerror");

    decltype(&curl_global_init) global_init = nullptr;
    library.find(global_init, "curl_global_init");
    if (const auto code = global_init(CURL_GLOBAL_DEFAULT); code != CURLE_OK)
        throw unusable_curl(curl.easy_strerror(code));
    return curl;
}

}  // namespace

const CurlLibrary& curl_library() {
    static const CurlLibrary curl = load_curl_library();
    return curl;
}

}  // namespace edgewise
