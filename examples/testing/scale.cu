#include <cstring>

#include "scale.hpp"

__global__ void scale_kernel(float* values, int count, float factor) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) values[i] *= factor;
}

bool scale(float* values, int count, float factor) {
  if (count == 0) return true;
  const size_t bytes = count * sizeof(float);
  float* managed = nullptr;
  if (cudaMallocManaged(&managed, bytes) != cudaSuccess) return false;
  std::memcpy(managed, values, bytes);
  scale_kernel<<<(count + 255) / 256, 256>>>(managed, count, factor);
  const bool done = cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess;
  if (done) std::memcpy(values, managed, bytes);
  cudaFree(managed);
  return done;
}
