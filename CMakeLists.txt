cmake_minimum_required(VERSION 3.22...4.1)

include(cmake/Version.cmake)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(GpuProbe VERSION ${GPUPROBE_VERSION} LANGUAGES CXX)
else()
  project(GpuProbe LANGUAGES CXX) # a version would become that of a host project that has none
endif()

option(GPUPROBE_BUILD_KERNELS "Build gpuprobe::kernels" ${PROJECT_IS_TOP_LEVEL})
option(GPUPROBE_BUILD_TESTS "Build GpuProbe's tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/GpuProbe.cmake)

function(gpuprobe_warnings target)
  if(PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    target_compile_options(
      ${target}
      PRIVATE
        "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wundef;-Werror>"
        "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-Werror=all-warnings;-Wno-deprecated-gpu-targets>"
        "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-Xcompiler=-Wall,-Wextra,-Werror>"
    )
  endif()
endfunction()

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
  endif()
  set(exclusion "")
else()
  # A guest is built only where it is used, installs nothing, and adds nothing to the cache.
  foreach(folder "BINDIR;bin" "LIBDIR;lib" "INCLUDEDIR;include")
    list(POP_FRONT folder name)
    if(NOT CMAKE_INSTALL_${name})
      set(CMAKE_INSTALL_${name} ${folder})
    endif()
  endforeach()
  set(exclusion EXCLUDE_FROM_ALL)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_subdirectory(src/runtime ${exclusion})
endif()

if(GPUPROBE_BUILD_KERNELS OR GPUPROBE_BUILD_TESTS)
  gpuprobe_enable_cuda(OPTIONAL)
  gpuprobe_check(ALL)
  gpuprobe_add_config(gpuprobe_config HEADER gpuprobe/config.h)
  if(GPUPROBE_CUDA_ENABLED)
    find_package(CUDAToolkit)
  endif()
endif()
if(GPUPROBE_BUILD_KERNELS)
  set(missing "")
  foreach(library gpuprobe::runtime CUDA::cufft CUDA::cusparse CUDA::nvrtc)
    if(NOT TARGET ${library})
      string(APPEND missing " ${library}")
    endif()
  endforeach()
  if(missing)
    message(STATUS "GpuProbe: the kernels are not built, for want of${missing}")
  else()
    add_subdirectory(src/kernels ${exclusion})
  endif()
endif()

if(GPUPROBE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
