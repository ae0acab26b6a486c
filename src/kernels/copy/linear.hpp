// What one thread of the linear kernel does: it writes the output in order.
#pragma once

#include "copy/threads.hpp"

namespace gpuprobe::detail {

template <int kBytes>
GPUPROBE_THREAD void copy_linear(const CopyPlan& plan, std::uint32_t block, int thread) {
  constexpr int kItems = kLinearBytes / kBytes;
  const auto size = static_cast<std::uint32_t>(plan.axes[0].extent);
  const std::uint32_t first = block * (kItems * kLinearThreads) + thread;
  Element<kBytes> values[kItems] = {};
  GPUPROBE_UNROLL
  for (int k = 0; k < kItems; ++k) {
    const std::uint32_t index = first + k * kLinearThreads;
    if (index < size) values[k] = load<Element<kBytes>>(plan.from + follow(plan.chain, index));
  }
  GPUPROBE_UNROLL
  for (int k = 0; k < kItems; ++k) {
    const std::uint32_t index = first + k * kLinearThreads;
    if (index < size) store(plan.to + std::int64_t{index} * kBytes, values[k]);
  }
}

}  // namespace gpuprobe::detail
