if(NOT TARGET gpuprobe::kernels)
  return()
endif()

add_executable(kernels_benchmark kernels_benchmark.cpp)
target_include_directories(kernels_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/src/kernels")
target_link_libraries(kernels_benchmark PRIVATE gpuprobe::kernels CUDA::cudart_static CUDA::cufft)
gpuprobe_warnings(kernels_benchmark)

include(${CMAKE_CURRENT_SOURCE_DIR}/map.cmake)

add_custom_target(
  benchmark_kernels
  COMMAND
    "${CMAKE_CURRENT_SOURCE_DIR}/run.py" "$<TARGET_FILE:kernels_benchmark>"
    "$<TARGET_FILE:map_benchmark>"
  COMMENT "Timing the kernels"
  USES_TERMINAL
  VERBATIM
)
