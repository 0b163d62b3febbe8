#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// The part of a file that has arrived. Unlike an AtomicFile it outlives its process: as FILE.part,
/// with FILE.part.of to say which version of the file it is part of. It takes one writer at a time.
class Fragment {
public:
    /// Takes up what an earlier download left, if that can be continued.
    explicit Fragment(std::filesystem::path destination);

    std::int64_t size() const { return size_; }
    /// -1 if the server did not say.
    std::int64_t whole_size() const { return whole_size_; }
    const std::string& validator() const { return validator_; }

    /// Without a validator, nothing shows that further bytes would be of the same file.
    bool can_continue() const { return size_ > 0 && size_ < whole_size_ && !validator_.empty(); }
    bool is_whole() const { return size_ > 0 && size_ == whole_size_; }

    void restart(const std::string& validator, std::int64_t whole_size);
    void append(std::string_view bytes);
    void discard();
    /// Gives the file its own name.
    void commit();

private:
    void open_for_appending();
    [[noreturn]] void fail() const;

    std::filesystem::path destination_;
    std::filesystem::path part_;
    std::filesystem::path description_;
    FileDescriptor file_;
    std::int64_t size_ = 0;
    std::int64_t whole_size_ = -1;
    std::string validator_;
};

}  // namespace edgewise
