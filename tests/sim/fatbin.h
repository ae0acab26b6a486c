// How the simulated driver judges a fat binary that the real compiler made.
#ifndef GPUPROBE_TESTS_SIM_FATBIN_H
#define GPUPROBE_TESTS_SIM_FATBIN_H

#include <cstdint>
#include <cstring>

namespace sim {

struct Machine {
  int gpu;
  int driver;
  bool ptx_disabled;
  bool ptx_forced;
};

template <class Value>
Value read(const unsigned char* at) {
  Value value;
  memcpy(&value, at, sizeof value);
  return value;
}

// The toolkit that writes a PTX version: 7.x is CUDA 11.x, 8.x is about 12.x, 9.x is 13.x.
inline int toolkit_of_ptx(int major, int minor) { return (major + 4) * 1000 + minor * 10; }

// The driver's result for loading `fatbin`.
inline int load_fatbin(const unsigned char* fatbin, const Machine& machine) {
  constexpr uint64_t kSpecific = 0x100000;
  constexpr uint64_t kFamily = 0x200000;
  if (read<uint32_t>(fatbin) != 0xBA55ED50) return 200;
  const unsigned char* entry = fatbin + read<uint16_t>(fatbin + 6);
  const unsigned char* const end = entry + read<uint64_t>(fatbin + 8);
  int result = 209;
  for (; entry < end; entry += read<uint32_t>(entry + 4) + read<uint64_t>(entry + 8)) {
    const bool is_ptx = read<uint16_t>(entry) == 1;
    const int target = read<int32_t>(entry + 28);
    const auto flags = read<uint64_t>(entry + 40);
    if (target > machine.gpu || ((flags & kSpecific) != 0 && target != machine.gpu)) continue;
    if ((!is_ptx || (flags & kFamily) != 0) && target / 10 != machine.gpu / 10) continue;
    if (!is_ptx) {
      if (!machine.ptx_forced) return 0;
    } else if (machine.ptx_disabled) {
      result = 223;
    } else {
      const int toolkit = toolkit_of_ptx(read<uint16_t>(entry + 26), read<uint16_t>(entry + 24));
      result = toolkit > machine.driver ? 222 : 0;
    }
  }
  return result;
}

}  // namespace sim

#endif  // GPUPROBE_TESTS_SIM_FATBIN_H
