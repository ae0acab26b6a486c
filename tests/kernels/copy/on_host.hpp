// Runs the copy kernels' own code on the host, a thread at a time.
#pragma once

#include "copy/launch.hpp"

namespace gpuprobe::test {

/// Runs one block of a plan whose method is not `contiguous`.
void run_block_on_host(const detail::CopyPlan& plan, std::uint32_t block);

/// For a tile of single bytes, the passes over the banks of shared memory that a warp's read takes.
double mean_passes(const detail::CopyPlan& plan);

}  // namespace gpuprobe::test
