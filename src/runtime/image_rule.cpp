#include "image_rule.hpp"

#include "settings.hpp"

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

const char* variable_of(PtxJit jit) {
  const bool forced = jit == PtxJit::forced;
  const char* first = forced ? "CUDA_FORCE_PTX_JIT" : "CUDA_DISABLE_PTX_JIT";
  const char* second = forced ? "CUDA_FORCE_JIT" : "CUDA_DISABLE_JIT";
  return settings::text(first).empty() ? second : first;
}

PtxJit ptx_jit_of_environment() {
  for (const PtxJit jit : {PtxJit::forced, PtxJit::disabled}) {
    if (settings::text(variable_of(jit)) == "1") return jit;
  }
  return PtxJit::allowed;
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
