// The launch of the copy kernels: all that the CUDA compiler has to build.
#pragma once

#include <cuda_runtime_api.h>

#include "copy/launch.hpp"

namespace gpuprobe::detail {

/// Launches a plan whose method is not `contiguous`.
cudaError_t launch_copy(const CopyPlan& plan, cudaStream_t stream);

}  // namespace gpuprobe::detail
