#include "core/data/formats/arrow_library.h"

#include "core/base/shared_library.h"
#include "core/base/system.h"

namespace edgewise {

const ArrowLibrary& arrow_library() {
    static const ArrowLibrary* const functions = [] {
        const SharedLibrary library(
            sibling_program("libedgewise_arrow.so").c_str(), [](const std::string& reason) {
                return Error(tr("Parquet and Arrow files need Apache Arrow: %1.", reason),
                             tr("Build or install Edgewise again."));
            });
        const ArrowLibrary* found = nullptr;
        library.find(found, "edgewise_arrow");
        return found;
    }();
    return *functions;
}

}  // namespace edgewise
