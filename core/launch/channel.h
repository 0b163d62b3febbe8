#pragma once

#include <optional>
#include <string>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// Lines of text over a socket or a pipe.
class Channel {
public:
    explicit Channel(FileDescriptor descriptor) : descriptor_(std::move(descriptor)) {}

    static Channel connect_to_loopback(int port);

    int descriptor() const { return descriptor_.get(); }
    bool is_open() const { return static_cast<bool>(descriptor_); }
    void close() { descriptor_.close(); }

    /// Waits for more text. False once the other side has closed.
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

/// Listens on a loopback port that the system picks, so that runs never meet.
class Listener {
public:
    Listener();

    int descriptor() const { return descriptor_.get(); }
    int port() const { return port_; }
    Channel accept() const;

private:
    FileDescriptor descriptor_;
    int port_ = 0;
};

}  // namespace edgewise
