#include <demo/config.h>

#include <cstdio>
#include <gpuprobe/runtime.hpp>

__global__ void greet() { printf("Hello from the GPU.\n"); }

int main(int count, char** values) try {
  using Arguments = std::vector<std::string>;
  const Arguments arguments(values + 1, values + count);
  const gpuprobe::BuildInfo build = GPUPROBE_BUILD_INFO(DEMO_);

  const bool with_config = arguments == Arguments{"--version", "--config"};
  if (with_config || arguments == Arguments{"--version"}) {
    std::printf("demo 1.0\n%s", with_config ? gpuprobe::describe(build).c_str() : "");
    return 0;
  }
  const bool only_check = arguments == Arguments{"--check"};
  if (!only_check && !arguments.empty()) {
    std::fputs("Usage: demo [--check | --version [--config]]\n", stderr);
    return 2;
  }

  const std::string notice = gpuprobe::check_devices(build);
  if (!notice.empty()) std::fprintf(stderr, "demo: %s\n", notice.c_str());
  if (only_check) return 0;

  greet<<<1, 1>>>();
  cudaError_t status = cudaGetLastError();
  if (status == cudaSuccess) status = cudaDeviceSynchronize();
  if (status != cudaSuccess) throw gpuprobe::Error(cudaGetErrorString(status));
  return 0;
} catch (const gpuprobe::Error& error) {
  std::fprintf(stderr, "demo: %s\n", error.what());
  return 1;
}
