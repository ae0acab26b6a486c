add_library(
  gpuprobe_kernels
  STATIC
  copy/banks.cpp
  copy/box.cpp
  copy/chain.cpp
  copy/copy.cpp
  copy/kernels.cu
  copy/plan.cpp
  copy/tile_plan.cpp
  copy/transpose.cpp
  core/array.cpp
  core/cuda_check.cpp
  core/validate.cpp
  fft/executor.cpp
  fft/fft.cpp
  fft/plan.cpp
  fft/step.cpp
  map/fill.cpp
  map/map.cpp
  map/operands.cpp
  map/plan.cpp
  map/source.cpp
  sparse/add.cpp
  sparse/checks.cpp
)
add_library(gpuprobe::kernels ALIAS gpuprobe_kernels)
set_target_properties(gpuprobe_kernels PROPERTIES EXPORT_NAME kernels POSITION_INDEPENDENT_CODE ON)
target_compile_features(gpuprobe_kernels PUBLIC cxx_std_17 PRIVATE cuda_std_17)
target_include_directories(
  gpuprobe_kernels
  PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
  PRIVATE .
)
target_link_libraries(
  gpuprobe_kernels
  PUBLIC gpuprobe::runtime
  PRIVATE
    "$<BUILD_INTERFACE:gpuprobe_config>"
    CUDA::cudart_static
    CUDA::cufft
    CUDA::cusparse
    CUDA::nvrtc # so that map() finds this toolkit's
)
gpuprobe_warnings(gpuprobe_kernels)

install(TARGETS gpuprobe_kernels EXPORT GpuProbeKernels)
install(DIRECTORY include/ TYPE INCLUDE)
