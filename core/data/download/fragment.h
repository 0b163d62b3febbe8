#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// A partial download, which survives the process so that it can be resumed. The bytes are in
/// FILE.part, and FILE.part.of records the file's size and version. Only one writer may use it.
class Fragment {
public:
    /// Resumes an earlier partial download, if there is one that can be continued.
    explicit Fragment(std::filesystem::path destination);

    std::int64_t size() const { return size_; }
    /// -1 if the server did not say.
    std::int64_t whole_size() const { return whole_size_; }
    const std::string& validator() const { return validator_; }

    /// Resuming needs a validator, which shows that the file on the server has not changed.
    bool can_continue() const { return size_ > 0 && size_ < whole_size_ && !validator_.empty(); }
    bool is_whole() const { return size_ > 0 && size_ == whole_size_; }

    void restart(const std::string& validator, std::int64_t whole_size);
    void append(std::string_view bytes);
    void discard();
    /// Renames the complete file to its destination.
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
