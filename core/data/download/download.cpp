#include "core/data/download/download.h"

#include <algorithm>
#include <cmath>
#include <thread>

#include "core/base/stopwatch.h"
#include "core/data/download/fragment.h"

namespace edgewise {
namespace {

using FaultKind = NetworkError::Kind;

constexpr double longest_pause_seconds = 120;

bool is_passing_status(int status) {
    return status == 408 || status == 429 || (status >= 500 && status != 501 && status != 511);
}

std::string status_reason(int status) {
    switch (status) {
        case 401:
        case 403:
            return tr("the server refuses access (HTTP %1)", status);
        case 404:
        case 410:
            return tr("the server has no such file (HTTP %1)", status);
        case 407:
            return tr("the proxy wants a name and password (HTTP %1)", status);
        default:
            return tr("the server answered with HTTP status %1", status);
    }
}

/// Login and error pages often come with status 200.
bool is_web_page(const HttpResponse& response, std::string_view beginning) {
    if (lowercase(response.content_type).starts_with("text/html")) return true;
    if (response.first_byte != 0) return false;
    const auto start =
        std::min(beginning.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), beginning.size());
    const auto text = lowercase(beginning.substr(start, 16));
    return text.starts_with("<!doctype html") || text.starts_with("<html");
}

/// The rate over the last second or so.
class ByteRate {
public:
    void add(std::int64_t bytes) { recent_bytes_ += bytes; }

    /// Negative during the first second.
    std::int64_t per_second() {
        if (since_.seconds() >= 1)
            rate_ = std::llround(double(std::exchange(recent_bytes_, 0)) / since_.lap());
        return rate_;
    }

private:
    Stopwatch since_;
    std::int64_t recent_bytes_ = 0;
    std::int64_t rate_ = -1;
};

class Download {
public:
    Download(std::string url, const std::filesystem::path& file, const DownloadOptions& options,
             const Progress& progress)
        : url_(std::move(url)),
          file_(std::filesystem::absolute(file)),
          options_(options),
          progress_(progress),
          fragment_(file_) {}

    void run() {
        int failures = 0;
        std::int64_t furthest = 0;
        while (!fragment_.is_whole()) {
            try {
                try_once();
                break;
            } catch (const NetworkError& fault) {
                // A long download may be interrupted any number of times, as long as it advances.
                if (fragment_.can_continue() && fragment_.size() > furthest) {
                    furthest = fragment_.size();
                    failures = 0;
                }
                if (!is_worth_retrying(fault) || ++failures >= options_.tries) give_up(fault);
                pause(fault, failures);
            }
        }
        progress_.update(tr("Saving %1", file_.filename()));
        fragment_.commit();
    }

private:
    void try_once() {
        const HttpRequest request{.url = url_,
                                  .proxy = options_.proxy,
                                  .stall_seconds = options_.stall_seconds,
                                  .first_byte = fragment_.can_continue() ? fragment_.size() : 0,
                                  .validator = fragment_.validator()};
        asked_pause_seconds_ = 0;
        report();
        http_get(request, {.on_response = [this](const HttpResponse& response,
                                                 std::string_view text) { begin(response, text); },
                           .on_bytes = [this](std::string_view bytes) { receive(bytes); },
                           .on_tick = [this] { report(); }});
        if (fragment_.whole_size() >= 0 && !fragment_.is_whole()) {
            throw NetworkError(FaultKind::Passing,
                               tr("the server sent %1 bytes of %2", grouped(fragment_.size()),
                                  grouped(fragment_.whole_size())));
        }
    }

    /// The partial download is kept until the response has proved to be the file.
    void begin(const HttpResponse& response, std::string_view beginning) {
        has_reached_server_ = true;
        asked_pause_seconds_ = double(response.retry_after_seconds);
        const int status = response.status;
        if (status == 416 && fragment_.can_continue()) start_over();
        if (status != 200 && status != 206) {
            throw NetworkError(is_passing_status(status) ? FaultKind::Passing : FaultKind::Lasting,
                               status_reason(status));
        }
        if (is_web_page(response, beginning)) {
            throw NetworkError(FaultKind::Lasting,
                               tr("a web page came instead, perhaps a login or an error page"));
        }
        if (beginning.empty()) throw NetworkError(FaultKind::Lasting, tr("the answer was empty"));
        if (status == 200) {
            fragment_.restart(response.validator, response.file_bytes);
        } else if (!continues_fragment(response)) {
            start_over();
        }
        if (response.file_bytes >= 0) {
            require_free_space(file_.parent_path(), response.file_bytes - fragment_.size(),
                               options_.spare_bytes);
        }
    }

    /// Some servers heed Range but not If-Range.
    bool continues_fragment(const HttpResponse& response) const {
        return fragment_.can_continue() && response.first_byte == fragment_.size() &&
               response.file_bytes == fragment_.whole_size() &&
               (response.validator.empty() || response.validator == fragment_.validator());
    }

    [[noreturn]] void start_over() {
        fragment_.discard();
        throw NetworkError(FaultKind::Passing, tr("the file has changed on the server"));
    }

    void receive(std::string_view bytes) {
        fragment_.append(bytes);
        rate_.add(std::ssize(bytes));
    }

    void report() {
        const auto name = file_.filename();
        const auto size = fragment_.size();
        const auto whole = fragment_.whole_size();
        if (size == 0) {
            progress_.update(tr("Asking for %1", name));
            return;
        }
        auto amount = readable_bytes(size);
        if (whole > 0) amount = tr("%1 of %2", amount, readable_bytes(whole));
        if (const auto rate = rate_.per_second(); rate >= 0)
            amount = tr("%1, %2/s", amount, readable_bytes(rate));
        progress_.update(tr("Downloading %1: %2", name, amount),
                         whole > 0 ? double(size) / double(whole) : -1);
    }

    /// Fail at once if the machine is offline, but retry if the server was reachable earlier.
    bool is_worth_retrying(const NetworkError& fault) const {
        return fault.kind() == FaultKind::Passing ||
               (fault.kind() == FaultKind::Unreachable && has_reached_server_);
    }

    void pause(const NetworkError& fault, int failures) const {
        const double backed_off = std::ldexp(options_.pause_seconds, failures - 1);
        const double seconds =
            std::min(std::max(backed_off, asked_pause_seconds_), longest_pause_seconds);
        progress_.notify(tr("%1: %2. Trying again in %3.", file_.filename(), fault.what(),
                            readable_duration(seconds)));
        for (const Stopwatch waited; waited.seconds() < seconds;) {
            progress_.update(tr("Waiting to ask for %1 again", file_.filename()));
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        }
    }

    [[noreturn]] void give_up(const NetworkError& fault) {
        auto message = tr("Cannot download %1: %2.", without_credentials(url_), fault.what());
        if (fragment_.can_continue()) {
            message = tr("%1 The next try will continue after %2.", message,
                         readable_bytes(fragment_.size()));
        } else {
            fragment_.discard();
        }
        throw NetworkError(fault.kind(), message);
    }

    std::string url_;
    std::filesystem::path file_;
    const DownloadOptions& options_;
    const Progress& progress_;
    Fragment fragment_;
    ByteRate rate_;
    bool has_reached_server_ = false;
    double asked_pause_seconds_ = 0;
};

}  // namespace

void download(const std::string& url, const std::filesystem::path& file,
              const DownloadOptions& options, const Progress& progress) {
    Download(url, file, options, progress).run();
}

void require_free_space(const std::filesystem::path& folder, std::int64_t download_bytes,
                        std::int64_t spare_bytes) {
    std::error_code unknown;
    const auto space = std::filesystem::space(folder, unknown);
    // Some network file systems report no size at all.
    if (unknown || space.capacity == 0) return;
    const auto available = static_cast<std::int64_t>(space.available);
    if (download_bytes <= available - spare_bytes) return;
    const auto needed = std::min(download_bytes, INT64_MAX - spare_bytes) + spare_bytes;
    throw Error(tr("There is not enough space in %1: %2 is needed (%3 to download and %4 for the "
                   "dataset), and %5 is available.",
                   folder, readable_bytes(needed), readable_bytes(download_bytes),
                   readable_bytes(spare_bytes), readable_bytes(available)),
                tr("Make room, or choose a workspace on another disk with --workspace."));
}

}  // namespace edgewise
