#include "image_rule.hpp"

#include "settings.hpp"

namespace gpuprobe::detail {
namespace {

bool fits(const Image& image, int gpu) {
  const int built = chip_of(image.architecture);
  const int chip = chip_of(gpu);
  if (image.suffix == 'a') return built == chip;
  const bool crosses_majors = image.is_ptx && image.suffix == 0;
  return built <= chip && (crosses_majors || built / 10 == chip / 10);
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

bool driver_serves(int driver, int toolkit) {
  // Minor version compatibility began with CUDA 11.
  return toolkit < 11000 ? driver >= toolkit : driver / 1000 >= toolkit / 1000;
}

Verdict verdict(const Image& image, int toolkit, int gpu, int driver) {
  if (!driver_serves(driver, toolkit)) return Verdict::driver_too_old;
  if (!fits(image, gpu)) return Verdict::no_image;
  return image.is_ptx && driver < toolkit ? Verdict::ptx_too_new : Verdict::runs;
}

}  // namespace gpuprobe::detail
