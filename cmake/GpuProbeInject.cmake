# Brings GpuProbe into a project that is not edited:
#
#   cmake -B build -DCMAKE_PROJECT_INCLUDE_BEFORE=<this file>
#
# CMake includes this at the start of every project() call. Only the first one acts.
get_property(_gpuprobe_injected GLOBAL PROPERTY _gpuprobe.injected)
if(_gpuprobe_injected)
  unset(_gpuprobe_injected)
  return()
endif()
unset(_gpuprobe_injected)
set_property(GLOBAL PROPERTY _gpuprobe.injected TRUE)

include("${CMAKE_CURRENT_LIST_DIR}/GpuProbe.cmake")

# The toolchain file is read by the first project(), and CUDA must be proved before the real one
# enables it. So an empty one goes first; the real one then takes over its names.
project(GpuProbeInject LANGUAGES NONE)
gpuprobe_enable_cuda()
