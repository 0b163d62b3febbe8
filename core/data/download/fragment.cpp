#include "core/data/download/fragment.h"

#include <fcntl.h>

#include <cerrno>

#include "core/base/atomic_file.h"
#include "core/base/error.h"
#include "core/base/system.h"

namespace edgewise {

Fragment::Fragment(std::filesystem::path destination)
    : destination_(std::move(destination)),
      part_(destination_.string() + ".part"),
      description_(part_.string() + ".of") {
    if (!std::filesystem::exists(part_)) return;
    size_ = static_cast<std::int64_t>(std::filesystem::file_size(part_));
    whole_size_ = parse_integer(system_field(description_, "bytes")).value_or(-1);
    validator_ = system_field(description_, "validator");
    if (can_continue() || is_whole()) {
        open_for_appending();
    } else {
        discard();
    }
}

void Fragment::restart(const std::string& validator, std::int64_t whole_size) {
    // Discard first, so that a kill never leaves old bytes with the new description.
    discard();
    write_file(description_,
               substitute("bytes: %1\nvalidator: %2\n", {to_text(whole_size), validator}));
    open_for_appending();
    validator_ = validator;
    whole_size_ = whole_size;
}

void Fragment::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = ::write(file_.get(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail();
        if (written <= 0) continue;
        bytes.remove_prefix(static_cast<std::size_t>(written));
        size_ += written;
    }
}

void Fragment::discard() {
    file_.close();
    std::filesystem::remove(part_);
    std::filesystem::remove(description_);
    size_ = 0;
    whole_size_ = -1;
    validator_.clear();
}

void Fragment::commit() {
    if (::fdatasync(file_.get()) != 0) fail();
    std::filesystem::rename(part_, destination_);
    discard();
}

void Fragment::open_for_appending() {
    file_ = FileDescriptor(::open(part_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (!file_) fail();
}

void Fragment::fail() const {
    throw Error(tr("Cannot write %1: %2.", part_, system_reason()));
}

}  // namespace edgewise
