# A program that checks its GPUs when it starts, and can say how it was built.
cmake_minimum_required(VERSION 3.22)
project(demo LANGUAGES CXX)

find_package(GpuProbe REQUIRED)
gpuprobe_enable_cuda()
gpuprobe_add_config(demo_config HEADER demo/config.h PREFIX DEMO_)

add_executable(demo demo.cu)
target_link_libraries(demo PRIVATE demo_config gpuprobe::runtime)
