#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/base/error.h"

// One HTTP request, over libcurl.
namespace edgewise {

/// A failure of the network or the server, rather than of this machine.
class NetworkError : public Error {
public:
    enum class Kind : std::uint8_t {
        /// No connection could be made, as when the machine is offline.
        Unreachable,
        /// A transient failure: a retry may succeed.
        Passing,
        Lasting,
    };

    NetworkError(Kind kind, const std::string& message) : Error(message), kind_(kind) {}

    Kind kind() const { return kind_; }

private:
    Kind kind_;
};

struct HttpRequest {
    std::string url;
    /// If empty, libcurl follows https_proxy, no_proxy and similar variables.
    std::string proxy;
    /// The request fails if the server sends nothing for this long.
    int stall_seconds = 0;
    /// Requests the bytes from `first_byte` onwards, if the file still matches `validator`.
    std::int64_t first_byte = 0;
    std::string validator;
};

/// The final response, after any redirects.
struct HttpResponse {
    int status = 0;
    std::string content_type;
    /// The file's version: a strong ETag, or else Last-Modified. Empty if there is neither.
    std::string validator;
    /// Where in the file the body starts, and the size of the whole file. Each is -1 if unknown.
    std::int64_t first_byte = 0;
    std::int64_t file_bytes = -1;
    std::int64_t retry_after_seconds = 0;
};

/// An exception from any callback ends the request, and `http_get` rethrows it.
struct HttpReceiver {
    /// Called once, before `on_bytes`, with a preview of the start of the body.
    std::function<void(const HttpResponse&, std::string_view beginning)> on_response;
    std::function<void(std::string_view)> on_bytes;
    /// Called about once a second or more often, also while nothing arrives.
    std::function<void()> on_tick;
};

/// Follows redirects, to HTTP and HTTPS only. A NetworkError's message is a clause, not a sentence.
void http_get(const HttpRequest& request, const HttpReceiver& receiver);

/// The address as it may be shown and stored: without `user:password@`.
std::string without_credentials(std::string url);

}  // namespace edgewise
