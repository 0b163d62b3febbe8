#include "core/engine/distributed/request_service.h"

#include <atomic>
#include <optional>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/engine/distributed/mpi_library.h"
#include "core/engine/distributed/polling.h"

namespace edgewise {
namespace {

struct Arrival {
    MPI_Message message;
    MPI_Status status;

    void receive(std::string& bytes) {
        int size = 0;
        mpi().Get_count(&status, mpi().byte, &size);
        bytes.resize(size);
        mpi().Mrecv(bytes.data(), size, mpi().byte, &message, MPI_STATUS_IGNORE);
    }
};

/// Returns nothing once a stop has been requested.
std::optional<Arrival> await_message(MPI_Comm channel, int tag, const std::stop_token& stop = {}) {
    Arrival arrival{};
    int found = 0;
    poll_until([&] {
        mpi().Improbe(MPI_ANY_SOURCE, tag, channel, &found, &arrival.message, &arrival.status);
        return found != 0 || stop.stop_requested();
    });
    return found != 0 ? std::optional(arrival) : std::nullopt;
}

int size_of(const std::string& message) {
    return narrow<int>(message.size(), tr("The size of a message between ranks"));
}

}  // namespace

struct RequestService::Channels {
    MPI_Comm requests = nullptr;
    MPI_Comm replies = nullptr;
};

RequestService::RequestService(const ProcessGroup& group, Answerer answer)
    : rank_(group.rank()), answer_(std::move(answer)), channels_(std::make_unique<Channels>()) {
    if (group.size() == 1) return;
    mpi().Comm_dup(mpi().world, &channels_->requests);
    mpi().Comm_dup(mpi().world, &channels_->replies);
    server_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

RequestService::~RequestService() = default;

void RequestService::serve(const std::stop_token& stop) const {
    set_thread_count(1);
    std::string request;
    std::string reply;
    while (auto arrival = await_message(channels_->requests, MPI_ANY_TAG, stop)) {
        arrival->receive(request);
        reply.clear();
        answer_(request, reply);
        mpi().Send(reply.data(), size_of(reply), mpi().byte, arrival->status.MPI_SOURCE,
                   arrival->status.MPI_TAG, channels_->replies);
    }
}

void RequestService::ask(std::span<const std::string> requests,
                         const std::function<void()>& meanwhile,
                         std::span<std::string> replies) const {
    // A thread has one request open at a time, so a tag for each thread identifies its replies.
    static std::atomic<int> threads_seen = 0;
    thread_local const int tag = threads_seen++;
    std::vector<MPI_Request> sent;
    for (int rank = 0; rank < std::ssize(requests); ++rank) {
        if (rank == rank_ || requests[rank].empty()) continue;
        mpi().Isend(requests[rank].data(), size_of(requests[rank]), mpi().byte, rank, tag,
                    channels_->requests, &sent.emplace_back());
    }
    meanwhile();
    for (auto open = sent.size(); open > 0; --open) {
        if (auto arrival = await_message(channels_->replies, tag))
            arrival->receive(replies[arrival->status.MPI_SOURCE]);
    }
    if (!sent.empty())
        mpi().Waitall(static_cast<int>(sent.size()), sent.data(), MPI_STATUSES_IGNORE);
}

}  // namespace edgewise
