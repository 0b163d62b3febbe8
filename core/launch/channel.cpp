#include "core/launch/channel.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "core/base/error.h"

namespace edgewise {
namespace {

constexpr std::size_t longest_line = std::size_t{1} << 20U;

sockaddr_in loopback_address(int port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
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

Channel Channel::connect_to_loopback(int port) {
    auto socket = undelayed_socket();
    const auto address = loopback_address(port);
    if (!socket ||
        ::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        throw Error(tr("Cannot reach the supervisor on port %1: %2.", port, system_reason()));
    }
    return Channel(std::move(socket));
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

Listener::Listener() : descriptor_(undelayed_socket()) {
    auto address = loopback_address(0);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (!descriptor_ || ::bind(descriptor_.get(), generic, size) != 0 ||
        ::listen(descriptor_.get(), SOMAXCONN) != 0 ||
        ::getsockname(descriptor_.get(), generic, &size) != 0) {
        throw Error(
            tr("Cannot listen for workers on the loopback interface: %1.", system_reason()));
    }
    port_ = ntohs(address.sin_port);
}

Channel Listener::accept() const {
    return Channel(FileDescriptor(::accept4(descriptor_.get(), nullptr, nullptr, SOCK_CLOEXEC)));
}

}  // namespace edgewise
