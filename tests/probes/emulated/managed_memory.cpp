// The probe, built for the host.
#include "gpu.h"
// After the emulation that it needs.
#include "managed_memory.cu"
