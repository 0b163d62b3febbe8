#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/base/file_descriptor.h"

namespace edgewise {

/// Opens a file for reading. Throws InputError unless it is a regular file.
FileDescriptor open_ordinary_file(const std::filesystem::path& path);

/// A file mapped read-only. Copies share the mapping, and processes share its pages.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);

    std::string_view bytes() const { return {data_.get(), size_}; }

private:
    std::shared_ptr<char> data_;
    std::size_t size_ = 0;
};

}  // namespace edgewise
