#include "core/models/layer.h"

#include <ATen/ops/empty.h>

#include <cmath>

namespace edgewise {

Tensor ParameterMaker::uniform(const std::string& name, at::IntArrayRef shape, double bound) {
    const auto parameter = at::empty(shape, at::kFloat);
    RandomStream random(key_.with(std::ssize(list_)));
    for (float& value : values_of(parameter))
        value = static_cast<float>(bound * (2 * random.uniform() - 1));
    list_.push_back({prefix_ + name, parameter.requires_grad_()});
    return parameter;
}

Tensor ParameterMaker::xavier(const std::string& name, std::int64_t inputs, std::int64_t outputs,
                              double gain) {
    return uniform(name, {inputs, outputs},
                   gain * std::sqrt(6.0 / static_cast<double>(inputs + outputs)));
}

}  // namespace edgewise
