# The built-in probes, declared by the same call as a project's own. docs/probes.md describes them.

# Declares the probe that <source> is named after, with its macro. Other arguments are passed on.
function(_gpuprobe_add_builtin_probe source)
  cmake_path(GET source STEM name)
  string(TOUPPER "${name}_DODGY" macro)
  set(path "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${source}")
  gpuprobe_add_probe(${name} SOURCES "${path}" MACRO ${macro} ${ARGN})
endfunction()

function(_gpuprobe_add_builtin_probes)
  _gpuprobe_add_builtin_probe(
    cufft_c2r.cpp
    SUMMARY "An out-of-place cuFFT C2R overwrites its input, or is wrong when a callback shifts it"
    FIX "Transform a copy of the input, and apply any shift while copying."
    LINK_LIBRARIES CUDA::cufft CUDA::cudart
    COMPILE_OPTIONS
      -std=c++14 # cufft.h brings in <cmath>, which in C++17 adds half to the build time
    REQUIRES_GPU
    PRESENT_FROM_CUDA 10.1
  )
  _gpuprobe_add_builtin_probe(
    cufft_callback.cpp
    SUMMARY "cuFFT accepts an LTO load callback and never calls it for a batch of small 2-D FFTs"
    FIX "Do the callback's work in a kernel before the transform, or use a legacy callback."
    LINK_LIBRARIES CUDA::cufft CUDA::cudart
    REQUIRES_GPU
  )
  _gpuprobe_add_builtin_probe(
    cusparse_spmm.cpp
    SUMMARY "cuSPARSE SpMM returns success and a wrong product past 1,048,560 column-major columns"
    FIX "Multiply at most 1,048,560 dense columns in one call, or use row-major matrices."
    LINK_LIBRARIES CUDA::cusparse CUDA::cudart
    REQUIRES_GPU
  )
  _gpuprobe_add_builtin_probe(
    cusparse_coo2csr.cpp
    SUMMARY "cusparseXcoo2csr does not write exactly rows + 1 row pointers: none for zero rows"
    FIX "For a matrix with no rows, set the one row pointer to the index base yourself."
    LINK_LIBRARIES CUDA::cusparse CUDA::cudart
    REQUIRES_GPU
  )
  _gpuprobe_add_builtin_probe(
    nvrtc_builtins.cpp
    SUMMARY "NVRTC's builtins are missing or of another release, so kernels do not compile"
    FIX "Put the folder of libnvrtc and its own libnvrtc-builtins first on the library path."
    LINK_LIBRARIES CUDA::nvrtc
  )
  _gpuprobe_add_builtin_probe(
    block_barrier.cu
    SUMMARY "After a divergent loop __syncthreads() misses a thread, so reductions are wrong"
    FIX "Let every thread of the block run the whole loop."
    REQUIRES_GPU
  )
  _gpuprobe_add_builtin_probe(
    managed_memory.cu
    SUMMARY "The GPU reports managed memory, but it does not work"
    FIX "Use cudaMalloc and explicit copies."
    REQUIRES_GPU
    CRASH_IS_DEFECT
    ENVIRONMENT CUDA_MANAGED_FORCE_DEVICE_ALLOC
  )

  set(device_debug -G)
  _gpuprobe_load(compiler_kind)
  if(compiler_kind STREQUAL "clang")
    set(device_debug -g --cuda-noopt-device-debug)
  endif()
  _gpuprobe_add_builtin_probe(
    nvcc_device_debug.cu
    SUMMARY "nvcc -G stops with an internal error on a union that holds a may_alias pointer"
    FIX "Build with -lineinfo in place of -G, or use a newer toolkit."
    COMPILE_OPTIONS ${device_debug}
    COMPILE_ERROR_IS_DEFECT "[Ii]nternal ([Cc]ompiler )?[Ee]rror"
  )
  _gpuprobe_add_builtin_probe(
    nvcc_hisinf.cu
    SUMMARY "Under C++20, __hisinf says that an infinite __half is finite"
    FIX "Test (__half_as_ushort(x) & 0x7fff) == 0x7c00, build as C++17, or use a newer toolkit."
    COMPILE_OPTIONS -std=c++20
  )

  set(
    opencl
    ENVIRONMENT
    OCL_ICD_FILENAMES
    OCL_ICD_VENDORS
    OPENCL_VENDOR_PATH
    POCL_DEVICES
    POCL_EXTRA_BUILD_FLAGS
    RUSTICL_ENABLE
    RUSTICL_FEATURES
    CUDA_VISIBLE_DEVICES
    DEPENDS
    /etc/OpenCL/vendors
  )
  _gpuprobe_add_builtin_probe(
    opencl_options.cpp
    SUMMARY "An OpenCL compiler rejects build options with two spaces between them"
    FIX "Join the options of clBuildProgram with exactly one space."
    ${opencl}
  )
  _gpuprobe_add_builtin_probe(
    opencl_double.cpp
    SUMMARY "An OpenCL device offers double precision and does not deliver it"
    FIX "Run double-precision kernels on another device, or on the host."
    ${opencl}
  )

  # The BLAS that the user names, else the project's own, else whichever the loader finds.
  _gpuprobe_path_setting(blas_libraries BLAS_LIBRARY)
  if(NOT blas_libraries AND BLAS_LIBRARIES)
    set(blas_libraries ${BLAS_LIBRARIES})
  endif()
  set(blas LINK_LIBRARIES ${blas_libraries})
  if(blas_libraries)
    list(APPEND blas COMPILE_OPTIONS -DPROBE_BLAS_LINKED)
  endif()
  _gpuprobe_add_builtin_probe(
    blas_nrm2.cpp
    SUMMARY "BLAS nrm2 with a negative stride crashes, or gives neither 0 nor the norm"
    FIX "Pass the absolute value of the stride: a norm does not depend on the order."
    CRASH_IS_DEFECT
    ENVIRONMENT FLEXIBLAS OPENBLAS_CORETYPE
    ${blas}
  )
  _gpuprobe_add_builtin_probe(
    blas_f2c.cpp
    SUMMARY "BLAS's single-precision Fortran functions return a double (the f2c convention)"
    FIX "Declare sdot_, snrm2_ and sasum_ as returning double, or call the cblas_ functions."
    ENVIRONMENT FLEXIBLAS
    ${blas}
  )
endfunction()

_gpuprobe_add_builtin_probes()
