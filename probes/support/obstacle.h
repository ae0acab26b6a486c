// Whatever keeps a probe from measuring: a missing library, a failed call, a wrong control.
#ifndef GPUPROBE_SUPPORT_OBSTACLE_H
#define GPUPROBE_SUPPORT_OBSTACLE_H

#include "../probe.h"

namespace support {

struct Obstacle {
  char why[512];
};

// Throws an Obstacle.
[[noreturn]] PROBE_PRINTF(1) inline void give_up(const char* format, ...) {
  Obstacle obstacle;
  va_list arguments;
  va_start(arguments, format);
  // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized)
  vsnprintf(obstacle.why, sizeof obstacle.why, format, arguments);
  va_end(arguments);
  throw obstacle;
}

// For main: the verdict of `measure`, or unknown if it gives up.
inline int verdict_of(int (*measure)()) {
  try {
    return measure();
  } catch (const Obstacle& obstacle) {
    return probe::unknown("%s", obstacle.why);
  }
}

}  // namespace support

#endif  // GPUPROBE_SUPPORT_OBSTACLE_H
