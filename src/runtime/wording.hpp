// The phrases that the runtime's messages share, and the release history behind their advice.
#pragma once

#include <string>
#include <vector>

#include "image_rule.hpp"

namespace gpuprobe::detail {

/// "12.4"
std::string version_text(int version);

/// "sm_90a" or "compute_80"
std::string target_name(const Image& image);

/// "sm_86 sm_90 compute_90"
std::string target_names(const std::vector<Image>& images);

/// "GPU 0 (NVIDIA H100, sm_90)"
std::string label(const Device& gpu);

/// "Update the driver to one for CUDA 13.0 (release 580 or later)"
std::string driver_update_for(int toolkit);

/// The first and the last CUDA release with this architecture; 0 where none is known. For advice
/// only: what a compiler accepts comes from the compiler.
int first_toolkit_for(int architecture);
int last_toolkit_for(int architecture);

/// Throws unless the numbers of `gpu` can be those of a GPU and its driver.
void require_plausible(const Device& gpu);

}  // namespace gpuprobe::detail
