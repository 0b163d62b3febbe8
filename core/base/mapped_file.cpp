#include "core/base/mapped_file.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "core/base/error.h"

namespace edgewise {

FileDescriptor open_ordinary_file(const std::filesystem::path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || ::fstat(file.get(), &status) != 0) {
        throw InputError(tr("Cannot open %1: %2.", path, system_reason()));
    }
    if (!S_ISREG(status.st_mode)) throw InputError(tr("%1 is not an ordinary file.", path));
    return file;
}

MappedFile::MappedFile(const std::filesystem::path& path) {
    const auto file = open_ordinary_file(path);
    size_ = static_cast<std::size_t>(::lseek(file.get(), 0, SEEK_END));
    if (size_ == 0) return;

    void* address = ::mmap(nullptr, size_, PROT_READ, MAP_SHARED, file.get(), 0);
    if (address == MAP_FAILED) throw Error(tr("Cannot map %1: %2.", path, system_reason()));
    // Training reads rows at random. Huge pages, where the file system offers them, avoid most of
    // the TLB misses.
    ::madvise(address, size_, MADV_HUGEPAGE);
    data_.reset(static_cast<char*>(address), [size = size_](char* data) { ::munmap(data, size); });
}

}  // namespace edgewise
