// Keeps the tiled kernel's threads out of each other's banks of shared memory.
#pragma once

#include "copy/launch.hpp"

namespace gpuprobe::detail {

/// Chooses which thread writes which chunk of a tile that is laid out, and the tile's swizzle. It
/// compares up to `tries` ways on a few warps' reads.
void deal_out(CopyPlan& plan, std::int64_t tries);

}  // namespace gpuprobe::detail
