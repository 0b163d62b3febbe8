#include "tests/support/http_server.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <cstdlib>

#include "core/base/error.h"
#include "core/base/mapped_file.h"

namespace edgewise::test {
namespace {

std::optional<HttpCall> read_http_call(Channel& connection) {
    HttpCall call;
    while (connection.receive()) {
        while (const auto line = connection.take_line()) {
            const auto colon = line->find(':');
            if (call.target.empty()) {
                call.target = split(*line, ' ').at(1);
            } else if (colon != std::string::npos) {
                const auto value = line->substr(colon + 1, line->find('\r') - colon - 1);
                call.headers[lowercase(line->substr(0, colon))] = trimmed(value);
            } else {
                return call;
            }
        }
    }
    return std::nullopt;
}

void send_http_reply(const Channel& connection, const HttpReply& reply) {
    auto text = tr("HTTP/1.1 %1 Test\r\nconnection: close\r\n", reply.status);
    for (const auto& [name, value] : reply.headers) text += tr("%1: %2\r\n", name, value);
    text += "\r\n" + reply.body;
    ::send(connection.descriptor(), text.data(), text.size(), MSG_NOSIGNAL);
}

}  // namespace

HttpServer::HttpServer() : thread_([this] { answer_calls(); }) {}

HttpServer::~HttpServer() {
    is_closing_ = true;
    thread_.join();
}

std::string HttpServer::url() const {
    return "http://127.0.0.1:" + to_text(listener_.port());
}

void HttpServer::serve(const std::string& name, std::string content) {
    const std::scoped_lock lock(mutex_);
    files_[name] = std::move(content);
}

void HttpServer::serve_planetoid(const std::filesystem::path& folder, const std::string& name) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const auto file = entry.path().filename().string();
        if (!file.starts_with("ind.")) continue;
        serve("ind." + name + file.substr(file.find('.', 4)),
              std::string(MappedFile(entry.path()).bytes()));
    }
}

void HttpServer::ignore(const std::string& header) {
    const std::scoped_lock lock(mutex_);
    ignored_.push_back(header);
}

void HttpServer::spoil_next(const std::vector<Fault>& faults) {
    const std::scoped_lock lock(mutex_);
    faults_.insert(faults_.end(), faults.begin(), faults.end());
}

std::vector<HttpCall> HttpServer::calls() const {
    const std::scoped_lock lock(mutex_);
    return calls_;
}

std::string HttpServer::ranges() const {
    std::vector<std::string> asked;
    for (const auto& call : calls())
        asked.push_back(call.headers.contains("range") ? call.header("range") : "all");
    return join(asked, " ");
}

void HttpServer::answer_calls() {
    std::vector<Channel> hanging;
    while (!is_closing_) {
        pollfd waiting{listener_.descriptor(), POLLIN, 0};
        if (::poll(&waiting, 1, 10) <= 0) continue;
        auto connection = listener_.accept();
        const auto call = read_http_call(connection);
        if (!call) continue;
        const auto reply = reply_to(*call);
        send_http_reply(connection, reply);
        if (reply.hangs) hanging.push_back(std::move(connection));
    }
}

HttpReply HttpServer::reply_to(HttpCall call) {
    const std::scoped_lock lock(mutex_);
    calls_.push_back(call);
    for (const auto& header : ignored_) call.headers.erase(header);
    auto reply = proper_reply(call);
    reply.headers["content-length"] = to_text(reply.body.size());
    if (!faults_.empty()) {
        faults_.front()(reply);
        faults_.pop_front();
    }
    return reply;
}

HttpReply HttpServer::proper_reply(const HttpCall& call) const {
    const auto file = files_.find(call.target.substr(call.target.rfind('/') + 1));
    if (file == files_.end()) return {404, {{"content-type", "text/html"}}, "<html>Not found"};
    const auto& content = file->second;
    const auto tag = tr("\"%1\"", std::hash<std::string>()(content));
    const std::string date = "Sat, 01 Feb 2020 00:00:00 GMT";
    HttpReply reply{200, {{"etag", tag}, {"last-modified", date}}, content};

    const auto range = call.header("range");
    if (range.empty() || !is_one_of(call.header("if-range"), {"", tag, date})) return reply;
    const auto first = std::stoul(range.substr(range.find('=') + 1));
    if (first >= content.size())
        return {416, {{"content-range", tr("bytes */%1", content.size())}}};
    reply.status = 206;
    reply.headers["content-range"] =
        tr("bytes %1-%2/%3", first, content.size() - 1, content.size());
    reply.body.erase(0, first);
    return reply;
}

HttpServer::Fault cut_after(std::size_t bytes) {
    return [bytes](HttpReply& reply) { reply.body.resize(bytes); };
}

HttpServer::Fault hang_after(std::size_t bytes) {
    return [bytes](HttpReply& reply) {
        reply.body.resize(bytes);
        reply.hangs = true;
    };
}

HttpServer::Fault replaced_by(HttpReply reply) {
    return [other = std::move(reply)](HttpReply& proper) { proper = other; };
}

const std::string& dead_url() {
    static const FileDescriptor held(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    static const std::string url = [] {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        socklen_t size = sizeof address;
        if (::bind(held.get(), generic, size) != 0 ||
            ::getsockname(held.get(), generic, &size) != 0)
            throw Error("Cannot hold a loopback port: " + system_reason());
        return "http://127.0.0.1:" + to_text(ntohs(address.sin_port));
    }();
    return url;
}

void keep_off_the_network() {
    ::setenv("EDGEWISE_MIRROR", dead_url().c_str(), 1);
    for (const char* variable : {"http_proxy", "https_proxy", "all_proxy", "no_proxy", "HTTP_PROXY",
                                 "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}) {
        ::unsetenv(variable);
    }
}

}  // namespace edgewise::test
