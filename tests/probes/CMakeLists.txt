# Each built-in probe against sound and faulty components. Most tests run the probe's program
# directly; those in scenarios/ go through gpuprobe_check().
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

include(harness.cmake)
include(cases/blas.cmake)
include(cases/opencl.cmake)
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.2)
  include(cases/cuda_stand_ins.cmake)
  include(cases/cufft.cmake)
  include(cases/cusparse.cmake)
  include(cases/kernels.cmake)
  include(cases/nvrtc.cmake)
else()
  skip_probe_test(cuda "the stand-ins for CUDA need the headers of 12.2 or later")
endif()
