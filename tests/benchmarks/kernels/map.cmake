add_executable(map_benchmark map_benchmark.cpp)
target_include_directories(map_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/src/kernels")
target_link_libraries(map_benchmark PRIVATE gpuprobe::kernels CUDA::cudart_static)
gpuprobe_warnings(map_benchmark)
