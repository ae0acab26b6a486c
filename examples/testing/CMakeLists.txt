# GPU tests that skip where they cannot run, share GPUs under `ctest -j`, and have sanitizer twins.
cmake_minimum_required(VERSION 3.22)
project(testing LANGUAGES CXX)

find_package(GpuProbe REQUIRED)
gpuprobe_enable_cuda()
find_package(GTest REQUIRED)
enable_testing()

add_library(scale STATIC scale.cu)

add_executable(scale_demo scale_demo.cpp)
target_link_libraries(scale_demo PRIVATE scale)
gpuprobe_add_test(NAME scale_demo COMMAND scale_demo MIN_MEMORY 1GiB REQUIRES GPU_MANAGEDMEM)

add_executable(scale_test scale_test.cpp)
target_link_libraries(scale_test PRIVATE scale GTest::gtest_main)
gpuprobe_discover_tests(scale_test PERCENT 25 REQUIRES GPU_MANAGEDMEM SANITIZE memcheck)
