#include "copy/direct.hpp"
#include "copy/kernels.hpp"
#include "copy/linear.hpp"
#include "copy/tiled.hpp"

namespace gpuprobe::detail {
namespace {

// Asking for all the blocks that a multiprocessor can hold keeps the registers few. These GPUs hold
// 2048 threads, and every other at least 1024.
#if __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000 || __CUDA_ARCH__ == 1030
constexpr int kResidentBlocks = 2048 / kMostTileThreads;
#else
constexpr int kResidentBlocks = 1024 / kMostTileThreads;
#endif

template <int kBytes>
__global__ void __launch_bounds__(kDirectThreads) direct_kernel(const CopyPlan plan) {
  copy_direct<kBytes>(plan, blockIdx.x, threadIdx.x);
}

template <int kBytes>
__global__ void __launch_bounds__(kLinearThreads) linear_kernel(const CopyPlan plan) {
  copy_linear<kBytes>(plan, blockIdx.x, threadIdx.x);
}

template <int kBytes>
__global__ void __launch_bounds__(kMostTileThreads, kResidentBlocks)
    tiled_kernel(const CopyPlan plan) {
  extern __shared__ Chunk chunks[];
  char* shared = reinterpret_cast<char*>(chunks);
  const int thread = static_cast<int>(threadIdx.x);
  locate_rows(plan, blockIdx.x, shared, thread);
  __syncthreads();
  read_rows(plan.tile, shared, thread);
  __pipeline_commit();
  locate_pieces<kBytes>(plan, shared, thread);
  __pipeline_wait_prior(0);
  __syncthreads();
  write_pieces<kBytes>(plan.tile, shared, thread);
}

}  // namespace

cudaError_t launch_copy(const CopyPlan& plan, cudaStream_t stream) {
  const auto kernel = with_element_size(plan.element, [&](auto bytes) {
    constexpr int kBytes = decltype(bytes)::value;
    if constexpr (kBytes >= kLeastLinearElement) {
      if (plan.method == CopyMethod::linear) return &linear_kernel<kBytes>;
    }
    return plan.method == CopyMethod::tiled ? &tiled_kernel<kBytes> : &direct_kernel<kBytes>;
  });
  const int threads = plan.method == CopyMethod::tiled    ? plan.tile.threads
                      : plan.method == CopyMethod::linear ? kLinearThreads
                                                          : kDirectThreads;
  void* arguments[] = {const_cast<CopyPlan*>(&plan)};
  return cudaLaunchKernel(reinterpret_cast<const void*>(kernel), plan.blocks, threads, arguments,
                          plan.tile.bytes, stream);
}

}  // namespace gpuprobe::detail
