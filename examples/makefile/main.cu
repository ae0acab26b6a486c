#include <config.h>
#include <stdio.h>

__global__ void nothing() {}

int main() {
  printf("Built for %s, with %d bytes of shared memory\n", BF_GPU_ARCHS, BF_GPU_SHAREDMEM);
  nothing<<<1, 1>>>();
  printf("Launch: %s\n", cudaGetErrorString(cudaGetLastError()));
}
