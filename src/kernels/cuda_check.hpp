// Turns the CUDA runtime's status codes into Error.
#pragma once

#include <cuda_runtime_api.h>

#include "validate.hpp"

namespace gpuprobe::detail {

/// Fails with "<op>: <call> failed: <name>: <description>" unless `status` is success.
inline void check_cuda(const char* op, const char* call, cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Reported here, so the caller's next check must not meet it again.
  fail(op, std::string(call) + " failed: " + cudaGetErrorName(status) + ": " +
               cudaGetErrorString(status));
}

}  // namespace gpuprobe::detail
