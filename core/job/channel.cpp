#include "core/job/channel.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "core/base/error.h"
#include "core/base/system.h"

namespace edgewise {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20U;

sockaddr_in socket_address(std::string_view host, int port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    ::inet_pton(AF_INET, std::string(host).c_str(), &address.sin_addr);
    address.sin_port = htons(static_cast<std::uint16_t>(port));
    return address;
}

/// Accepted sockets inherit the option.
FileDescriptor undelayed_socket() {
    FileDescriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int on = 1;
    if (socket) ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return socket;
}

}  // namespace

Channel Channel::connect_to_any(std::span<const std::string_view> addresses, int port) {
    constexpr int patience_milliseconds = 15'000;
    std::vector<FileDescriptor> sockets;
    std::vector<pollfd> waiting;
    for (const auto host : addresses) {
        auto socket = undelayed_socket();
        const auto address = socket_address(host, port);
        ::fcntl(socket.get(), F_SETFL, O_NONBLOCK);
        if (::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
                0 &&
            errno != EINPROGRESS)
            continue;
        waiting.push_back({socket.get(), POLLOUT, 0});
        sockets.push_back(std::move(socket));
    }
    for (auto open = sockets.size();
         open > 0 && ::poll(waiting.data(), waiting.size(), patience_milliseconds) > 0;) {
        for (std::size_t at = 0; at < waiting.size(); ++at) {
            if (waiting[at].revents == POLLOUT) {
                ::fcntl(sockets[at].get(), F_SETFL, 0);
                return Channel(std::move(sockets[at]));
            }
            if (waiting[at].revents == 0) continue;
            waiting[at].fd = -1;
            --open;
        }
    }
    throw Error(tr("The host %1 cannot reach the supervisor at %2, port %3.", host_name(),
                   join(addresses), port),
                tr("The hosts must be able to open TCP connections to each other, on any port."));
}

void Channel::notice_lost_host() const {
    const auto set = [&](int level, int option, int value) {
        ::setsockopt(descriptor_.get(), level, option, &value, sizeof value);
    };
    set(SOL_SOCKET, SO_KEEPALIVE, 1);
    set(IPPROTO_TCP, TCP_KEEPIDLE, 5);
    set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
    set(IPPROTO_TCP, TCP_USER_TIMEOUT, 20'000);
}

bool Channel::receive() {
    received_.erase(0, std::exchange(taken_, 0));
    std::array<char, 1U << 16U> buffer;
    const auto size = ::read(descriptor_.get(), buffer.data(), buffer.size());
    if (size < 0 && errno == EINTR) return true;
    if (size > 0) received_.append(buffer.data(), static_cast<std::size_t>(size));
    return size > 0 && received_.size() <= longest_line;
}

std::optional<std::string> Channel::take_line() {
    const auto end = received_.find('\n', taken_);
    if (end == std::string::npos) return std::nullopt;
    const auto begin = std::exchange(taken_, end + 1);
    return received_.substr(begin, end - begin);
}

bool Channel::send(std::string line) const {
    line += '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const auto sent = ::send(descriptor_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) return false;
        if (sent > 0) rest.remove_prefix(static_cast<std::size_t>(sent));
    }
    return true;
}

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    ifaddrs* interfaces = nullptr;
    ::getifaddrs(&interfaces);
    for (const auto* entry = interfaces; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
            (entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP)
            continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        const auto* address = reinterpret_cast<const sockaddr_in*>(entry->ifa_addr);
        addresses.emplace_back(::inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size()));
    }
    ::freeifaddrs(interfaces);
    if (addresses.empty()) addresses.emplace_back("127.0.0.1");
    return addresses;
}

Listener::Listener(Reach reach) : descriptor_(undelayed_socket()) {
    auto address = socket_address(reach == Reach::Loopback ? "127.0.0.1" : "0.0.0.0", 0);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (!descriptor_ || ::bind(descriptor_.get(), generic, size) != 0 ||
        ::listen(descriptor_.get(), SOMAXCONN) != 0 ||
        ::getsockname(descriptor_.get(), generic, &size) != 0) {
        throw Error(tr("Cannot listen for workers: %1.", system_reason()));
    }
    port_ = ntohs(address.sin_port);
}

Channel Listener::accept() const {
    return Channel(FileDescriptor(::accept4(descriptor_.get(), nullptr, nullptr, SOCK_CLOEXEC)));
}

}  // namespace edgewise
