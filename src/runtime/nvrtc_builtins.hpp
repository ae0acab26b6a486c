// NVRTC opens its builtins library by name and does not look beside itself, so it may find none,
// or up to 11.0, where the name has no version, another release's.
#pragma once

#include <string>

namespace gpuprobe::detail {

/// Sees to it that the NVRTC at `nvrtc_path` will get the builtins of its own release. Returns ""
/// if it will, and else the message for the user.
std::string provide_builtins(const std::string& nvrtc_path, int version);

/// Whether this release would compile with another's builtins, without a word.
inline bool takes_any_builtins(int version) { return version < 11010; }

}  // namespace gpuprobe::detail
