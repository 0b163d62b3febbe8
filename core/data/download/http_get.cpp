#include "core/data/download/http_get.h"

#include <array>
#include <exception>
#include <memory>

#include "core/base/build_info.h"
#include "core/data/download/curl_library.h"

namespace edgewise {
namespace {

/// Reads a header such as "bytes 100-199/200".
void read_content_range(std::string_view range, HttpResponse& response) {
    const auto number_between = [&](char before, char after) -> std::int64_t {
        const auto start = range.find(before);
        if (start == std::string_view::npos) return -1;
        const auto rest = range.substr(start + 1);
        return parse_integer(rest.substr(0, rest.find(after))).value_or(-1);
    };
    response.first_byte = number_between(' ', '-');
    response.file_bytes = number_between('/', ' ');
}

class CurlTransfer {
public:
    explicit CurlTransfer(const HttpReceiver& receiver) : receiver_(receiver) {
        if (!handle_) throw std::bad_alloc();
    }

    void perform(const HttpRequest& request) {
        configure(request);
        // With CURLOPT_RESUME_FROM, libcurl would refuse the whole file that If-Range may bring.
        auto condition = "If-Range: " + request.validator;
        curl_slist headers{condition.data(), nullptr};
        if (request.first_byte > 0) {
            set(CURLOPT_RANGE, (to_text(request.first_byte) + "-").c_str());
            set(CURLOPT_HTTPHEADER, &headers);
        }
        const auto code = curl_.easy_perform(handle_.get());
        if (thrown_) std::rethrow_exception(thrown_);
        if (code != CURLE_OK) {
            throw NetworkError(kind_of(code),
                               reason_[0] != '\0' ? reason_.data() : curl_.easy_strerror(code));
        }
        if (!has_responded_) receiver_.on_response(response(), {});
    }

private:
    void configure(const HttpRequest& request) {
        set(CURLOPT_URL, request.url.c_str());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
        set(CURLOPT_FOLLOWLOCATION, 1L);
        set(CURLOPT_MAXREDIRS, 10L);
        set(CURLOPT_USERAGENT, ("Edgewise/" + build_info().version).c_str());
        if (!request.proxy.empty()) set(CURLOPT_PROXY, request.proxy.c_str());
        set(CURLOPT_CONNECTTIMEOUT, 15L);
        set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        set(CURLOPT_LOW_SPEED_TIME, long{request.stall_seconds});
        set(CURLOPT_NOSIGNAL, 1L);  // the window downloads on a worker thread
        set(CURLOPT_BUFFERSIZE, 512L * 1024);
        set(CURLOPT_ERRORBUFFER, reason_.data());
        set(CURLOPT_WRITEFUNCTION, &on_write);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_XFERINFOFUNCTION, &on_progress);
        set(CURLOPT_XFERINFODATA, this);
        set(CURLOPT_NOPROGRESS, 0L);
    }

    template <typename Value>
    void set(CURLoption option, Value value) {
        if (const auto code = curl_.easy_setopt(handle_.get(), option, value); code != CURLE_OK)
            throw Error(tr("libcurl refuses a setting: %1.", curl_.easy_strerror(code)));
    }

    template <typename Value>
    Value get(CURLINFO what) const {
        Value value{};
        curl_.easy_getinfo(handle_.get(), what, &value);
        return value;
    }

    std::string header(const char* name) const {
        constexpr int last_request = -1;
        curl_header* found = nullptr;
        const auto code =
            curl_.easy_header(handle_.get(), name, 0, CURLH_HEADER, last_request, &found);
        return code == CURLHE_OK ? found->value : "";
    }

    HttpResponse response() const {
        HttpResponse answer;
        answer.status = static_cast<int>(get<long>(CURLINFO_RESPONSE_CODE));
        answer.content_type = header("Content-Type");
        answer.validator = header("ETag");
        if (!answer.validator.starts_with('"')) answer.validator = header("Last-Modified");
        answer.file_bytes = get<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T);
        if (answer.status == 206) read_content_range(header("Content-Range"), answer);
        answer.retry_after_seconds = get<curl_off_t>(CURLINFO_RETRY_AFTER);
        return answer;
    }

    NetworkError::Kind kind_of(CURLcode code) const {
        using Kind = NetworkError::Kind;
        // libcurl reports a proxy's refusal to open a tunnel as a broken connection.
        if (get<long>(CURLINFO_HTTP_CONNECTCODE) / 100 == 4) return Kind::Lasting;
        switch (code) {
            case CURLE_COULDNT_RESOLVE_PROXY:
            case CURLE_COULDNT_RESOLVE_HOST:
            case CURLE_COULDNT_CONNECT:
                return Kind::Unreachable;
            case CURLE_OPERATION_TIMEDOUT:
                return get<long>(CURLINFO_REQUEST_SIZE) > 0 ? Kind::Passing : Kind::Unreachable;
            case CURLE_PARTIAL_FILE:
            case CURLE_GOT_NOTHING:
            case CURLE_SEND_ERROR:
            case CURLE_RECV_ERROR:
            case CURLE_SSL_CONNECT_ERROR:
            case CURLE_HTTP2:
            case CURLE_HTTP2_STREAM:
                return Kind::Passing;
            default:
                return Kind::Lasting;
        }
    }

    /// Exceptions must not unwind through libcurl, so they are stored for `perform` to rethrow.
    bool succeeds(const std::function<void()>& work) noexcept {
        try {
            if (!thrown_) work();
        } catch (...) {
            thrown_ = std::current_exception();
        }
        return !thrown_;
    }

    static std::size_t on_write(const char* data, std::size_t /*one*/, std::size_t size,
                                void* transfer) {
        auto& self = *static_cast<CurlTransfer*>(transfer);
        const auto deliver = [&] {
            if (!std::exchange(self.has_responded_, true))
                self.receiver_.on_response(self.response(), {data, size});
            self.receiver_.on_bytes({data, size});
        };
        return self.succeeds(deliver) ? size : 0;
    }

    static int on_progress(void* transfer, curl_off_t /*to_receive*/, curl_off_t /*received*/,
                           curl_off_t /*to_send*/, curl_off_t /*sent*/) {
        auto& self = *static_cast<CurlTransfer*>(transfer);
        return self.succeeds(self.receiver_.on_tick) ? 0 : 1;
    }

    const CurlLibrary& curl_ = curl_library();
    const HttpReceiver& receiver_;
    bool has_responded_ = false;
    std::exception_ptr thrown_;
    std::array<char, CURL_ERROR_SIZE> reason_{};
    /// Declared last so that it is destroyed first, since its clean-up may use the other members.
    std::unique_ptr<CURL, void (*)(CURL*)> handle_{curl_.easy_init(), curl_.easy_cleanup};
};

}  // namespace

void http_get(const HttpRequest& request, const HttpReceiver& receiver) {
    CurlTransfer(receiver).perform(request);
}

std::string without_credentials(std::string url) {
    const auto scheme_end = url.find("://");
    const auto host = scheme_end == std::string::npos ? 0 : scheme_end + 3;
    const auto at = url.rfind('@', url.find('/', host));
    if (at != std::string::npos && at >= host) url.erase(host, at + 1 - host);
    return url;
}

}  // namespace edgewise
