// The smallest user of the runtime: compiles a kernel for GPU 0 and prints how that went.
// Usage: runtime_snippet [libnvrtc]...   Each NVRTC in turn; without one, the one that is found.
#include <cstdio>
#include <gpuprobe/runtime.hpp>

namespace {

// These three calls fail to compile on another release's builtins.
constexpr char kSource[] = R"(
extern "C" __global__ void work(float* x) { atomicAdd(x, sin(x[1]) + pow(x[2], x[3])); })";

void compile(const gpuprobe::Nvrtc& nvrtc, const gpuprobe::Device& gpu) {
  const gpuprobe::Code code = nvrtc.compile(kSource, gpu);
  std::printf("%s from %s by %d\n", code.target.c_str(),
              code.origin == gpuprobe::Code::Origin::compiler ? "compiler" : "cache",
              nvrtc.version());
}

}  // namespace

int main(int count, char** arguments) try {
  const gpuprobe::Nvrtc found;
  const std::vector<gpuprobe::Device> gpus = gpuprobe::devices();
  for (const gpuprobe::Device& gpu : gpus) {
    std::printf("GPU %d: %s, %d, driver %d\n", gpu.index, gpu.name.c_str(), gpu.architecture,
                gpu.driver_version);
  }
  if (count == 1) compile(found, gpus.at(0));
  for (int i = 1; i < count; ++i) compile(gpuprobe::Nvrtc{arguments[i]}, gpus.at(0));
  return 0;
} catch (const gpuprobe::Error& error) {
  std::printf("Error: %s\n", error.what());
  return 1;
}
