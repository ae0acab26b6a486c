#include <config.h>

__global__ void nothing() {}

extern "C" const char* architectures() { return BF_GPU_ARCHS; }

extern "C" const char* launch() {
  nothing<<<1, 1>>>();
  return cudaGetErrorString(cudaGetLastError());
}
