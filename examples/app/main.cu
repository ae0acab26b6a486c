#include <config.h>

#include <cstdio>

__global__ void answer(int* cell) { *cell = 42; }

int main() {
  std::printf("CUDA %s, built for %s, CUFFT_C2R_DODGY=%d\n", BF_CUDA_VERSION_STRING, BF_GPU_ARCHS,
              CUFFT_C2R_DODGY);
  int* cell = nullptr;
  if (const cudaError_t error = cudaMalloc(&cell, sizeof *cell)) {
    std::printf("No GPU to run on: %s\n", cudaGetErrorString(error));
    return 0;
  }
  answer<<<1, 1>>>(cell);
  int value = 0;
  cudaMemcpy(&value, cell, sizeof value, cudaMemcpyDeviceToHost);
  std::printf("The kernel says %d (%s)\n", value, cudaGetErrorString(cudaGetLastError()));
  return value == 42 ? 0 : 1;
}
