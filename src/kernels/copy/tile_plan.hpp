// Chooses the tiled kernel's box, and lays it out in shared memory.
#pragma once

#include <optional>

#include "copy/launch.hpp"

namespace gpuprobe::detail {

/// Takes a plan with only its axes, finest in the output first, and weighs up to `tries` boxes.
/// Returns nothing where the arrays have too little that is contiguous. It does not roll.
std::optional<CopyPlan> plan_tiled(const CopyPlan& plan, std::int64_t tries);

}  // namespace gpuprobe::detail
