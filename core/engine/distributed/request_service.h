#pragma once

#include <functional>
#include <memory>
#include <thread>

#include "core/engine/distributed/process_group.h"

namespace edgewise {

/// Lets any thread send requests to other ranks at any time: each rank has a thread that does
/// nothing but answer them. Ranks can therefore sample ahead, each at its own pace.
///
/// All ranks must construct the service together, and none may destroy it while another might still
/// send a request.
class RequestService {
public:
    /// Fills `reply`, which starts empty. It must not throw.
    using Answerer = std::function<void(std::string_view request, std::string& reply)>;

    RequestService(const ProcessGroup& group, Answerer answer);
    ~RequestService();

    /// Sends `requests[r]` to rank r unless it is empty, runs `meanwhile`, and waits for the
    /// replies. This rank's own entries are left alone.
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
