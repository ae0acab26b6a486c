// The probe, built for the host.
#include "gpu.h"
// After the emulation that it needs.
#include "block_barrier.cu"
