#include "core/base/error.h"

#include <cerrno>
#include <new>
#include <system_error>

namespace edgewise {

std::string describe(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return tr("Out of memory. Try a smaller graph, batch or model.");
    }
    const auto* ours = dynamic_cast<const Error*>(&error);
    if (ours == nullptr || ours->remedy().empty()) return error.what();
    return std::string(error.what()) + " " + ours->remedy();
}

std::string system_reason() {
    return std::generic_category().message(errno);
}

}  // namespace edgewise
