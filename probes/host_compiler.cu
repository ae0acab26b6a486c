// Compiling this proves the pairing of CUDA compiler and host compiler. These are the headers in
// which bad pairings are known to fail.
#include <cmath>
#include <functional>

#ifdef PROBE_FLOAT128
#include "float128.cpp"
#endif

extern "C" __global__ void gpuprobe_root(float* cell) { *cell = sqrtf(*cell); }
