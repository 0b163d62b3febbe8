#include "core/base/made_once.h"

#include <thread>

#include "core/base/atomic_file.h"
#include "core/base/lock_file.h"

namespace edgewise {

void make_once(const std::filesystem::path& folder, const std::function<bool()>& exists,
               const std::function<void()>& make, const Progress& progress) {
    if (exists()) return;
    std::filesystem::create_directories(folder);
    const LockFile lock(folder / ".lock");
    while (!exists() && !lock.try_acquire(0)) {
        progress.update(tr("Waiting for another process to prepare the dataset"));
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    if (exists()) return;
    remove_partial_files(folder);
    make();
}

}  // namespace edgewise
