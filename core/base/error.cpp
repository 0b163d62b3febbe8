#include "core/base/error.h"

#include <cerrno>
#include <new>

namespace edgewise {

Translatable describe(const std::exception& error) {
    if (const auto* full = dynamic_cast<const OutOfRoom*>(&error)) return full->message;
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return tr("Out of memory. Try a smaller graph, batch or model.");
    }
    const auto* ours = dynamic_cast<const Error*>(&error);
    if (ours == nullptr) return error.what();
    return ours->remedy().empty() ? ours->message()
                                  : join_messages({ours->message(), ours->remedy()}, " ");
}

Error cannot_start_threads(std::int64_t count, const std::system_error& error) {
    return Error(tr("Cannot start %1 threads: %2.", count, error.code().message()),
                 tr("Raise the limit on memory or processes, or use fewer cores."));
}

std::string system_reason() {
    return std::generic_category().message(errno);
}

}  // namespace edgewise
