#include "image_rule.hpp"

#include <cstdlib>

namespace gpuprobe::detail {
namespace {

bool fits(const Image& image, int gpu) {
  const int built = chip_of(image.architecture);
  const int chip = chip_of(gpu);
  if (image.is_ptx && image.suffix == 0) return built <= chip;
  if (image.suffix == 'a' || is_tegra(built)) return built == chip;
  return built <= chip && built / 10 == chip / 10;
}

}  // namespace

// As driver 580 reads them: the first name hides the second even when it is empty.
const char* variable_against(bool ptx) {
  const char* name = ptx ? "CUDA_DISABLE_PTX_JIT" : "CUDA_FORCE_PTX_JIT";
  if (!std::getenv(name)) name = ptx ? "CUDA_DISABLE_JIT" : "CUDA_FORCE_JIT";
  const char* value = std::getenv(name);
  return value && std::strtol(value, nullptr, 10) == 1 ? name : nullptr;
}

bool is_tegra(int architecture) {
  const int chip = chip_of(architecture);
  return chip == 32 || chip == 53 || chip == 62 || chip == 72 || chip == 87 || chip == 110;
}

int least_driver_for(int toolkit) {
  // Minor version compatibility began with CUDA 11.
  return toolkit < 11000 ? toolkit : toolkit / 1000 * 1000;
}

void require_plausible(const Device& gpu) {
  if (gpu.architecture >= 10 && gpu.architecture < 1000 && gpu.driver_version >= 1000) return;
  throw Error("A Device with architecture " + std::to_string(gpu.architecture) +
              " and driver_version " + std::to_string(gpu.driver_version) +
              " is no GPU. Take one from gpuprobe::devices(), or give numbers like 86 and 12040.");
}

Verdict verdict(const Image& image, int toolkit, int gpu, int driver) {
  if (!driver_serves(driver, toolkit)) return Verdict::driver_too_old;
  if (!fits(image, gpu)) return Verdict::no_image;
  return image.is_ptx && driver < toolkit ? Verdict::ptx_too_new : Verdict::runs;
}

}  // namespace gpuprobe::detail
