#pragma once

#include <torch/csrc/autograd/custom_function.h>

// Carries an operator's non-tensor arguments from its forward pass to its backward pass.
namespace edgewise {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

template <typename T>
struct SavedValue : torch::CustomClassHolder {
    explicit SavedValue(T saved) : value(std::move(saved)) {}
    T value;
};

template <typename T>
void save_value(torch::autograd::AutogradContext* context, const T& value) {
    context->saved_data["value"] =
        c10::IValue::make_capsule(c10::make_intrusive<SavedValue<T>>(value));
}

template <typename T>
T saved_value(torch::autograd::AutogradContext* context) {
    return static_cast<const SavedValue<T>&>(*context->saved_data.at("value").toCapsule()).value;
}

}  // namespace edgewise
