#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "core/job/channel.h"

namespace edgewise::test {

/// By name, in lower case.
using Headers = std::map<std::string, std::string>;

struct HttpCall {
    std::string target;
    Headers headers;

    std::string header(const std::string& name) const {
        return headers.contains(name) ? headers.at(name) : "";
    }
};

struct HttpReply {
    int status = 200;
    Headers headers = {};
    std::string body = {};
    /// Leaves the connection open and silent after the body.
    bool hangs = false;
};

/// Serves files from memory on a loopback port, with ranges and ETags, and misbehaves on request.
/// Only the last part of a target counts, so it can play a proxy too.
class HttpServer {
public:
    HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    std::string url() const;
    std::string url(const std::string& name) const { return url() + "/" + name; }

    void serve(const std::string& name, std::string content);
    /// The folder's files `ind.*.PART`, as `ind.NAME.PART`.
    void serve_planetoid(const std::filesystem::path& folder, const std::string& name);
    /// Treats this request header as if it had not been sent.
    void ignore(const std::string& header);

    /// Each fault spoils one of the next replies, in order.
    using Fault = std::function<void(HttpReply&)>;
    void spoil_next(const std::vector<Fault>& faults);

    std::vector<HttpCall> calls() const;
    /// Each call's Range header, or "all", with blanks between.
    std::string ranges() const;

private:
    void answer_calls();
    HttpReply reply_to(HttpCall call);
    HttpReply proper_reply(const HttpCall& call) const;

    Listener listener_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string> files_;
    std::vector<std::string> ignored_;
    std::deque<Fault> faults_;
    std::vector<HttpCall> calls_;
    std::atomic<bool> is_closing_ = false;
    std::thread thread_;
};

HttpServer::Fault cut_after(std::size_t bytes);
HttpServer::Fault hang_after(std::size_t bytes);
HttpServer::Fault replaced_by(HttpReply reply);

/// An address on a loopback port that this process holds, and where nothing listens.
const std::string& dead_url();

/// Sends every fetch of this process and its children to `dead_url`, and none through a proxy.
void keep_off_the_network();

}  // namespace edgewise::test
