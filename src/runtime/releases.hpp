// What is documented about CUDA releases. For advice only: what a compiler accepts comes from the
// compiler. The CMake modules hold the same facts, and tests/data/releases.txt keeps them in step.
#pragma once

#include "image_rule.hpp"

namespace gpuprobe::detail {

/// The toolkits that have a target. Both are 0 for one that is not known.
struct Releases {
  int first = 0;  // 0 if it is older than CUDA 10
  int last = 0;   // 0 if it is still current

  bool include(int toolkit) const { return toolkit >= first && (last == 0 || toolkit <= last); }
};

Releases releases_with(int architecture, char suffix = 0);

/// The oldest driver release, such as 580, that runs programs of `toolkit`; 0 if it is not known.
int driver_release_for(int toolkit);

}  // namespace gpuprobe::detail
