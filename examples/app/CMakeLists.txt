cmake_minimum_required(VERSION 3.22)
project(app LANGUAGES CXX)

find_package(GpuProbe REQUIRED)
gpuprobe_enable_cuda() # look at the machine, choose architectures, enable CUDA
gpuprobe_check(cufft_c2r) # optional: the library defects that this project cares about
gpuprobe_add_config(app_config) # an INTERFACE target that carries config.h

add_executable(app main.cu)
target_link_libraries(app PRIVATE app_config)
