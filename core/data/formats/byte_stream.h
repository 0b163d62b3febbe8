#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "core/base/error.h"
#include "core/base/file_descriptor.h"

namespace edgewise {

/// Bytes that are read once, from start to end.
class ByteStream {
public:
    ByteStream() = default;
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;
    virtual ~ByteStream() = default;

    /// Fills the buffer, unless the stream ends first. Returns the number of bytes read.
    virtual std::size_t read(char* buffer, std::size_t size) = 0;
    virtual double fraction_read() const = 0;
};

std::unique_ptr<ByteStream> open_file_stream(const std::filesystem::path& path);
/// Reads `size` bytes from `start` on. `name` identifies them in error messages.
std::unique_ptr<ByteStream> open_file_stream(FileDescriptor file, std::string name,
                                             std::int64_t start, std::int64_t size);

/// Decompresses the stream if its content is gzip. Any other stream is passed through.
std::unique_ptr<ByteStream> without_gzip(std::unique_ptr<ByteStream> stream, std::string name,
                                         std::int64_t most_bytes);

/// Throws if the content is too large for memory. `name` identifies it in that error.
std::string read_to_end(ByteStream& stream, const std::string& name);

InputError unpacks_too_far(const std::string& name, std::int64_t most_bytes);

}  // namespace edgewise
