#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// Lines of text over a socket or a pipe.
class Channel {
public:
    explicit Channel(FileDescriptor descriptor) : descriptor_(std::move(descriptor)) {}

    /// Tries all of these IPv4 addresses at once, and keeps the first that answers.
    static Channel connect_to_any(std::span<const std::string_view> addresses, int port);

    /// Makes the connection break, instead of waiting for ever, if the other host vanishes.
    void notice_lost_host() const;

    int descriptor() const { return descriptor_.get(); }
    bool is_open() const { return static_cast<bool>(descriptor_); }
    void close() { descriptor_.close(); }

    /// Waits for more text. False once the other side has closed, or a line exceeds 1 MiB.
    bool receive();
    /// The next whole line that has been received.
    std::optional<std::string> take_line();

    /// Sockets only. False if the other side has closed.
    bool send(std::string line) const;

private:
    FileDescriptor descriptor_;
    std::string received_;
    std::size_t taken_ = 0;
};

/// This machine's IPv4 addresses. Loopback is among them only if there is no other.
std::vector<std::string> own_addresses();

/// Listens on a port that the system picks, so that runs never meet.
class Listener {
public:
    enum class Reach : std::uint8_t { Loopback, AllInterfaces };
    explicit Listener(Reach reach = Reach::Loopback);

    int descriptor() const { return descriptor_.get(); }
    int port() const { return port_; }
    Channel accept() const;

private:
    FileDescriptor descriptor_;
    int port_ = 0;
};

}  // namespace edgewise
