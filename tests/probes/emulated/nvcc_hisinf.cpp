// The probe, built for the host on the stand-in header.
#include "nvcc_hisinf.cu"
