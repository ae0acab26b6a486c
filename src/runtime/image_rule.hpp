// Does this image run on this GPU under this driver? The CMake modules hold the same rule, and
// tests/data/image_runs.txt keeps the two in step.
#pragma once

#include "gpuprobe/runtime.hpp"

namespace gpuprobe::detail {

using Image = BuildInfo::Image;

enum class Verdict { runs, no_image, ptx_too_new, driver_too_old };

/// The variable, such as CUDA_DISABLE_PTX_JIT, that now keeps the driver from using PTX, or cubins;
/// or null.
const char* variable_against(bool ptx);

/// Thor is 101 in CUDA 12.8 and 12.9 and 110 since. Gives 110 for both.
inline int chip_of(int architecture) { return architecture == 101 ? 110 : architecture; }

bool is_tegra(int architecture);

/// The CUDA version that a driver must support to load anything at all from this toolkit.
int least_driver_for(int toolkit);

inline bool driver_serves(int driver, int toolkit) { return driver >= least_driver_for(toolkit); }

/// Throws unless the numbers of `gpu` can be those of a GPU and its driver, as the rule assumes.
void require_plausible(const Device& gpu);

Verdict verdict(const Image& image, int toolkit, int gpu, int driver);

}  // namespace gpuprobe::detail
