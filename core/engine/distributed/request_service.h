#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "core/engine/distributed/process_group.h"

namespace edgewise {

/// Lets any thread of a rank ask other ranks for something, whatever those are doing: each has a
/// thread that only answers. So ranks may sample ahead, each at its own pace.
///
/// All ranks make one together, and none may destroy its own while another might still ask.
class RequestService {
public:
    /// Fills the reply, which is empty. It must not throw.
    using Answerer = std::function<void(std::string_view request, std::string& reply)>;

    RequestService(const ProcessGroup& group, Answerer answer);
    ~RequestService();

    /// Sends each request that is not empty to the rank of its place, runs `meanwhile`, and waits
    /// for the replies. This rank's entries are left alone.
    void ask(std::span<const std::string> requests, const std::function<void()>& meanwhile,
             std::span<std::string> replies) const;

private:
    struct Channels;

    void serve(const std::stop_token& stop) const;

    int rank_;
    Answerer answer_;
    std::unique_ptr<Channels> channels_;
    std::jthread server_;
};

}  // namespace edgewise
