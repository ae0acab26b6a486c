// Joins short axes that follow each other in the output, so that a tile can end anywhere in them.
#pragma once

#include <optional>

#include "copy/launch.hpp"

namespace gpuprobe::detail {

/// The plan with one chained axis in place of those around which a piece ends, if there are
/// several. Axes within the first `row_bytes` of the input stay apart, since rows need them.
std::optional<CopyPlan> chain_axes(const CopyPlan& plan, int row_bytes);

}  // namespace gpuprobe::detail
