#include "core/runs/export/tensorboard_export.h"

#include <array>
#include <bit>

#include "core/base/atomic_file.h"

// An event file is a series of TFRecords, each with one `Event` of TensorFlow's event.proto. Seven
// fields of it are needed, which is too little to bring in the Protocol Buffers library.
namespace edgewise {
namespace {

enum WireType : std::uint8_t { Varint = 0, EightBytes = 1, Counted = 2, FourBytes = 5 };

template <typename T>
std::string raw_bytes(T value) {
    return std::string(bytes_of(std::span<const T>(&value, 1)));
}

std::string varint(std::uint64_t number) {
    std::string bytes;
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    return bytes + static_cast<char>(number);
}

std::string proto_field(unsigned number, WireType type, std::string_view content) {
    return varint(number << 3U | type) + (type == Counted ? varint(content.size()) : "") +
           std::string(content);
}

/// The masked CRC-32C of the TFRecord format.
std::string masked_checksum(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t byte = 0; byte < entries.size(); ++byte) {
            auto& crc = entries[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0x82F63B78U;
        }
        return entries;
    }();
    std::uint32_t crc = ~0U;
    for (const unsigned char byte : bytes) crc = table[(crc ^ byte) & 0xFFU] ^ crc >> 8U;
    return raw_bytes<std::uint32_t>(std::rotr(~crc, 15) + 0xA282EAD8U);
}

std::string event_record(double wall_time, const std::string& other_fields) {
    const auto event = proto_field(1, EightBytes, raw_bytes(wall_time)) + other_fields;
    const auto length = raw_bytes<std::uint64_t>(event.size());
    return length + masked_checksum(length) + event + masked_checksum(event);
}

std::filesystem::path event_file(const RunRecord& run, const std::filesystem::path& folder) {
    return folder / run.name /
           ("events.out.tfevents." + to_text(std::int64_t(run.created)) + ".edgewise");
}

}  // namespace

std::string tensorboard_header(double wall_time) {
    return event_record(wall_time, proto_field(3, Counted, "brain.Event:2"));
}

std::string tensorboard_scalar(double wall_time, std::int64_t step, std::string_view tag,
                               float value) {
    const auto entry = proto_field(1, Counted, tag) + proto_field(2, FourBytes, raw_bytes(value));
    return event_record(wall_time, proto_field(2, Varint, varint(step)) +
                                       proto_field(5, Counted, proto_field(1, Counted, entry)));
}

std::vector<std::filesystem::path> tensorboard_files(std::span<const RunRecord> runs,
                                                     const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    files.reserve(runs.size());
    for (const auto& run : runs) files.push_back(event_file(run, folder));
    return files;
}

void export_tensorboard(const Workspace& workspace, std::span<const RunRecord> runs,
                        const std::filesystem::path& folder) {
    constexpr std::size_t piece_bytes = 1U << 16U;
    for (const auto& run : runs) {
        if (std::error_code error;
            !std::filesystem::create_directories(folder / run.name, error) && error)
            throw InputError(tr("Cannot create %1: %2.", folder / run.name, error.message()));
        AtomicFile file(event_file(run, folder));
        auto records = tensorboard_header(run.created);
        for_each_value(workspace, run, [&](const RecordedValue& row) {
            const auto rank = row.rank.value_or(0);
            const auto tag = to_text(row.metric) + (rank > 0 ? "/rank_" + to_text(rank) : "");
            records += tensorboard_scalar(run.created + row.time, row.step, tag, float(row.value));
            if (records.size() >= piece_bytes) file.write(std::exchange(records, {}));
        });
        file.write(records);
        file.commit();
    }
}

}  // namespace edgewise
