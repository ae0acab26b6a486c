// NVRTC opens its builtins library by name and does not look beside itself, so it may find none.
// It also takes, without a word, another release's file that has the name, and up to 11.0 the name
// has no version.
#pragma once

#include <string>

namespace gpuprobe::detail {

/// Sees to it that the NVRTC at `nvrtc_path` gets the builtins of its own release, or throws.
void provide_builtins(const std::string& nvrtc_path, int version);

}  // namespace gpuprobe::detail
