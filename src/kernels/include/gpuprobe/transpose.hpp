// Permutes the axes of a device array.
#pragma once

#include <gpuprobe/array.hpp>

namespace gpuprobe {

/// Queues out = numpy.transpose(in, axes): axis k of `out` is axis axes[k] of `in`. `axes` names
/// each axis once, and -1 is the last. The arrays have one type, any strides, and do not overlap.
/// Bad arguments throw Error before anything is written. Allocates nothing.
void transpose(const Array& in, const Array& out, const Dims& axes, Stream stream = nullptr);

}  // namespace gpuprobe
