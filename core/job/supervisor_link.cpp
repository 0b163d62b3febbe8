#include "core/job/supervisor_link.h"

#include <poll.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/machine/launched_rank.h"
#include "core/machine/memory.h"

namespace edgewise {
namespace {

constexpr double shortest_memory_interval = 0.1;
/// Reading a large process's memory map is slow. This keeps it to 1% of a core.
constexpr double memory_interval_per_cost = 100;

Channel call_supervisor() {
    const auto port = parse_integer(environment(supervisor_port_variable));
    if (!port) {
        throw InputError(tr("edgewise-worker is not meant to be started by hand."),
                         tr("Use 'edgewise train'."));
    }
    const auto addresses = environment(supervisor_addresses_variable);
    auto channel = Channel::connect_to_any(
        split(addresses.empty() ? std::string_view("127.0.0.1") : addresses, ','),
        static_cast<int>(*port));
    if (!addresses.empty()) channel.notice_lost_host();
    return channel;
}

}  // namespace

SupervisorLink::SupervisorLink() : channel_(call_supervisor()) {
    channel_.send(encode(Hello{protocol_version, environment(supervisor_token_variable),
                               launched_rank(), ::getpid(), host_name()}));
    auto line = channel_.take_line();
    for (; !line; line = channel_.take_line()) {
        if (!channel_.receive()) throw Error(tr("The supervisor has gone."));
    }
    job_ = std::get<Job>(decode(*line));
    clock_.lap();
    watcher_ = std::thread(&SupervisorLink::watch, this);
    ::pthread_setname_np(watcher_.native_handle(), "link");
}

void SupervisorLink::send(const Message& message) {
    auto line = encode(message);
    const std::scoped_lock lock(sending_);
    if (!channel_.send(std::move(line))) std::_Exit(exit_status_);
}

void SupervisorLink::wait_until_stored() {
    is_stored_ = false;
    send(Store{});
    is_stored_.wait(false);
}

void SupervisorLink::measure_memory() {
    memory_bytes_ = proportional_memory_bytes(::getpid());
    send(MemoryMeasured{memory_bytes_, held_memory_bytes(::getpid())});
}

void SupervisorLink::finish(const Message& last, int exit_status) {
    exit_status_ = exit_status;
    send(last);
    // The supervisor replies by closing the connection, which ends the process. Exiting earlier
    // could reset the connection with messages still unread.
    watcher_.join();
    std::abort();
}

void SupervisorLink::watch() {
    for (;;) {
        while (const auto line = channel_.take_line()) {
            const auto message = decode(*line);
            if (std::holds_alternative<Stop>(message)) stop_requested_ = true;
            if (std::holds_alternative<Stored>(message)) {
                is_stored_ = true;
                is_stored_.notify_one();
            }
        }
        const double busy_before = thread_cpu_seconds();
        measure_memory();
        const double cost = thread_cpu_seconds() - busy_before;
        const double interval = std::max(shortest_memory_interval, memory_interval_per_cost * cost);
        pollfd wanted{channel_.descriptor(), POLLIN, 0};
        if (::poll(&wanted, 1, static_cast<int>(1000 * interval)) > 0 && !channel_.receive()) {
            std::_Exit(exit_status_);
        }
    }
}

}  // namespace edgewise
