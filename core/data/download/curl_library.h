#pragma once

#include <curl/curl.h>

namespace edgewise {

/// The functions of libcurl that Edgewise calls.
struct CurlLibrary {
    decltype(&curl_easy_init) easy_init = nullptr;
    decltype(&curl_easy_cleanup) easy_cleanup = nullptr;
    decltype(&curl_easy_setopt) easy_setopt = nullptr;
    decltype(&curl_easy_perform) easy_perform = nullptr;
    decltype(&curl_easy_getinfo) easy_getinfo = nullptr;
    decltype(&curl_easy_header) easy_header = nullptr;
    decltype(&curl_easy_strerror) easy_strerror = nullptr;
};

/// Loads libcurl on the first call.
const CurlLibrary& curl_library();

}  // namespace edgewise
