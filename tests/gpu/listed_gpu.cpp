#include "core/engine/device/gpu.h"

// In place of libedgewise_gpu.so, this lists a GPU on a machine that has none. A worker then loads
// LibTorch's CUDA library, and gets as far as asking for the driver.
namespace edgewise {
namespace {

class ListingDriver : public GpuDriver {
public:
    GpuSurvey survey() const override { return {{{"Listed GPU", std::int64_t{1} << 34U}}}; }
    std::unique_ptr<Gpu> open(int /*index*/) const override { return nullptr; }
};

}  // namespace

extern "C" const GpuDriver* edgewise_gpu_driver() {
    static const ListingDriver driver;
    return &driver;
}

}  // namespace edgewise
