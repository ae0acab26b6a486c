add_library(
  gpuprobe_kernels
  STATIC
  array.cpp
  copy.cpp
  copy_kernels.cu
  copy_plan.cpp
  cuda_check.cpp
  fft.cpp
  fft_callback.cpp
  fft_defects.cpp
  fft_executor.cpp
  fft_plan.cpp
  fft_step.cpp
  map.cpp
  map_fill.cpp
  map_operands.cpp
  map_plan.cpp
  map_source.cpp
  sparse_add.cpp
  sparse_checks.cpp
  transpose.cpp
  validate.cpp
)
add_library(gpuprobe::kernels ALIAS gpuprobe_kernels)
set_target_properties(gpuprobe_kernels PROPERTIES EXPORT_NAME kernels POSITION_INDEPENDENT_CODE ON)
target_compile_features(gpuprobe_kernels PUBLIC cxx_std_17 PRIVATE cuda_std_17)
target_include_directories(
  gpuprobe_kernels
  PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
)
target_link_libraries(
  gpuprobe_kernels
  PUBLIC gpuprobe::runtime
  PRIVATE
    "$<BUILD_INTERFACE:gpuprobe_config>"
    CUDA::cudart_static
    CUDA::cufft
    CUDA::cusparse
    CUDA::nvrtc
    ${CMAKE_DL_LIBS}
)
gpuprobe_warnings(gpuprobe_kernels)

install(TARGETS gpuprobe_kernels EXPORT GpuProbeKernels)
install(DIRECTORY include/ TYPE INCLUDE)
