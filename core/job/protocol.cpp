#include "core/job/protocol.h"

#include <array>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/experiment/settings/config_json.h"

namespace edgewise {

EDGEWISE_JSON_MEMBERS(Scores, epoch, valid, test, report)
EDGEWISE_JSON_MEMBERS(EpochRecord, epoch, step, time, loss, seconds, steps, valid, test, valid_loss,
                      evaluation_seconds, train)
EDGEWISE_JSON_MEMBERS(Hello, version, token, rank, process, host)
EDGEWISE_JSON_MEMBERS(Job, config, dataset_folder, dataset_checksum, checkpoint_file, binding, time,
                      on_parts, binds_itself, schema_file, models_folder, spill_folder)
EDGEWISE_JSON_MEMBERS(Started, rank, binding, libtorch, steps_done, steps_per_epoch, epochs_done,
                      best, host, placement, gpu)
EDGEWISE_JSON_MEMBERS(CacheCounts, lookups, misses)
EDGEWISE_JSON_MEMBERS(StepRecord, step, rank, time, loss, sample_seconds, fetch_seconds,
                      compute_seconds, sync_seconds, memory_bytes, exchanged_bytes,
                      gpu_memory_bytes, gpu_cache, cpu_cache)
EDGEWISE_JSON_MEMBERS(EpochEnded, epoch, best)
EDGEWISE_JSON_MEMBERS(MemoryMeasured, bytes, held_bytes)
EDGEWISE_JSON_MEMBERS(LogRecord, time, rank, level, text, origin)
EDGEWISE_JSON_MEMBERS(MarkerRecord, time, step, kind)
EDGEWISE_JSON_MEMBERS(Done, stopped)
EDGEWISE_JSON_MEMBERS(Failed, message, on_every_rank, origin, on_gpu)

template <typename T>
concept EmptyMessage = std::same_as<T, Stop> || std::same_as<T, Joined> || std::same_as<T, Store> ||
                       std::same_as<T, Stored>;

// NOLINTBEGIN(misc-use-anonymous-namespace): the library looks in the type's own namespace
template <EmptyMessage Empty>
static void to_json(Json& json, const Empty& /*message*/) {
    json = Json::object();
}
template <EmptyMessage Empty>
static void from_json(const Json& /*json*/, Empty& /*message*/) {}
// NOLINTEND(misc-use-anonymous-namespace)

namespace {

constexpr std::array message_types = {"hello",  "job",    "stop",  "started", "step",
                                      "epoch",  "memory", "log",   "marker",  "done",
                                      "failed", "joined", "store", "stored"};
static_assert(message_types.size() == std::variant_size_v<Message>);

template <std::size_t Index = 0>
Message decode_as(const std::string& type, const Json& json) {
    if constexpr (Index == message_types.size()) {
        throw Error(tr("A message has the unknown type '%1'.", type));
    } else {
        if (type == message_types[Index])
            return json.get<std::variant_alternative_t<Index, Message>>();
        return decode_as<Index + 1>(type, json);
    }
}

}  // namespace

std::string encode(const Message& message) {
    auto json = std::visit([](const auto& content) { return Json(content); }, message);
    json["type"] = message_types.at(message.index());
    return json_text(json);
}

Message decode(std::string_view line) {
    try {
        const auto json = Json::parse(line);
        return decode_as(json.at("type").get<std::string>(), json);
    } catch (const Json::exception& error) {
        throw Error(tr("A message is malformed: %1.", error.what()));
    }
}

}  // namespace edgewise
