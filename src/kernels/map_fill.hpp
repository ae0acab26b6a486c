// The value that fill() writes.
#pragma once

#include <gpuprobe/map.hpp>

namespace gpuprobe::detail {

/// `value` as a `dtype`. Fails where more than rounding would be lost.
Scalar fill_value(const Scalar& value, DType dtype);

}  // namespace gpuprobe::detail
