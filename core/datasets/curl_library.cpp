#include "core/datasets/curl_library.h"

#include <dlfcn.h>

#include "core/base/error.h"

namespace edgewise {
namespace {

Error unusable_curl(const std::string& reason) {
    return Error(tr("Downloads need libcurl 7.85 or later: %1.", reason),
                 tr("Install it; Debian and Ubuntu call it libcurl4."));
}

CurlLibrary load_curl_library() {
    void* library = ::dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) throw unusable_curl(::dlerror());
    const auto find = [&]<typename Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(::dlsym(library, name));
        if (function == nullptr) throw unusable_curl(::dlerror());
    };
    CurlLibrary curl;
    find(curl.easy_init, "curl_easy_init");
    find(curl.easy_cleanup, "curl_easy_cleanup");
    find(curl.easy_setopt, "curl_easy_setopt");
    find(curl.easy_perform, "curl_easy_perform");
    find(curl.easy_getinfo, "curl_easy_getinfo");
    find(curl.easy_header, "curl_easy_header");
    find(curl.easy_strerror, "curl_easy_strerror");

    decltype(&curl_global_init) global_init = nullptr;
    find(global_init, "curl_global_init");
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
