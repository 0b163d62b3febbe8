#pragma once

#include <string>
#include <variant>

#include "core/job/binding.h"
#include "core/job/reports.h"

// What a supervisor and its workers say to each other: one line of JSON for each message.
namespace edgewise {

inline constexpr int protocol_version = 9;

/// Environment variables that tell a worker where its supervisor is, and authenticate the worker.
inline constexpr const char* supervisor_port_variable = "EDGEWISE_SUPERVISOR_PORT";
/// Separated by commas. It is only set when the workers may be on other hosts.
inline constexpr const char* supervisor_addresses_variable = "EDGEWISE_SUPERVISOR_ADDRESSES";
inline constexpr const char* supervisor_token_variable = "EDGEWISE_SUPERVISOR_TOKEN";

/// A worker's first message.
struct Hello {
    int version = protocol_version;
    std::string token;
    int rank = 0;
    int process = 0;
    std::string host = {};
};

/// The supervisor's answer.
struct Job {
    Config config;
    std::string dataset_folder;
    std::string dataset_checksum;
    /// Training resumes from this file if it exists. If the name is empty, nothing is saved.
    std::string checkpoint_file;
    RankBinding binding;
    /// The run's clock at this moment.
    double time = 0;
    /// Whether the folder is a partition directory.
    bool on_parts = false;
    /// Whether the worker plans its own core binding, because the supervisor cannot see its host.
    bool binds_itself = false;
    /// The file with the run's encoding. If the name is empty, a new encoding is fitted.
    std::string schema_file = {};
    /// Where the sources of users' models are stored.
    std::string models_folder = {};
    /// Where arrays that exceed the memory go. If the name is empty, there is no such place.
    std::string spill_folder = {};
};

/// A rank has exchanged a message with every other.
struct Joined {};

/// From the supervisor: checkpoint and stop after the current step.
struct Stop {};

/// A rank asks for all of its messages to be stored, and the supervisor answers with Stored.
struct Store {};
struct Stored {};

/// A rank is about to train. `binding` has the threads and CPUs that the rank really got.
struct Started {
    int rank = 0;
    RankBinding binding;
    std::string libtorch;
    std::int64_t steps_done = 0;
    std::int64_t steps_per_epoch = 0;
    std::int64_t epochs_done = 0;
    Scores best;
    std::string host = {};
    std::string placement = {};
    /// Empty on the CPU.
    std::string gpu = {};
};

struct EpochEnded {
    EpochRecord epoch;
    Scores best;
};

struct MemoryMeasured {
    std::int64_t bytes = 0;
    /// Without the pages of mapped files.
    std::int64_t held_bytes = 0;
};

/// A worker's last message, if all went well.
struct Done {
    bool stopped = false;
};

/// A worker's last message after a failure.
struct Failed {
    std::string message;
    /// Whether all ranks fail alike, so that naming one would mislead.
    bool on_every_rank = false;
    /// The message's origin, as `stored_origin` returns it.
    std::string origin = {};
    /// Whether the GPU is at fault, so that the CPU would not fail in the same way.
    bool on_gpu = false;
};

using Message = std::variant<Hello, Job, Stop, Started, StepRecord, EpochEnded, MemoryMeasured,
                             LogRecord, MarkerRecord, Done, Failed, Joined, Store, Stored>;

std::string encode(const Message& message);
/// Throws Error if the line is not a valid message.
Message decode(std::string_view line);

}  // namespace edgewise
