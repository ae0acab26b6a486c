# Prepares for enable_language(CUDA) and tidies up after it.

# Sets an environment variable, or with "" unsets it, until _gpuprobe_restore_environment().
function(_gpuprobe_borrow_environment variable value)
  if(DEFINED ENV{${variable}})
    _gpuprobe_set(borrowed.${variable} "$ENV{${variable}}")
  endif()
  if(NOT "$ENV{${variable}}" STREQUAL "${value}")
    _gpuprobe_append(borrowed ${variable})
    set(ENV{${variable}} "${value}")
  endif()
endfunction()

function(_gpuprobe_restore_environment)
  _gpuprobe_load(borrowed)
  foreach(variable IN LISTS borrowed)
    _gpuprobe_get(value borrowed.${variable})
    set(ENV{${variable}} "${value}")
    if(value STREQUAL "")
      unset(ENV{${variable}})
    endif()
  endforeach()
endfunction()

# Sets <out> to one plain target to enable CUDA with, or to "" to let CMake fill in its default.
# CMake's compiler test builds every target in the list, and refuses other spellings than its own.
function(_gpuprobe_prepare_language out)
  _gpuprobe_load(cuda_command cuda_origin compiler_kind toolkit_targets machine_source driver_state)
  if(NOT cuda_origin)
    set(CMAKE_CUDA_COMPILER "${cuda_command}" CACHE FILEPATH "CUDA compiler" FORCE)
  endif()
  _gpuprobe_borrow_environment(CUDAARCHS "")
  if(CMAKE_CUDA_HOST_COMPILER)
    _gpuprobe_borrow_environment(CUDAHOSTCXX "") # so that a pasted -D takes effect
  endif()
  # From 3.24 CMake starts the driver itself, with no time limit.
  if(NOT machine_source STREQUAL "local" OR NOT driver_state MATCHES "^(ok|missing)$")
    _gpuprobe_no_driver_path(path)
    _gpuprobe_borrow_environment(LD_LIBRARY_PATH "${path}")
  endif()

  set(target "")
  if(DEFINED CMAKE_CUDA_ARCHITECTURES OR compiler_kind STREQUAL "clang")
    list(GET toolkit_targets 0 target)
  else()
    _gpuprobe_set(cmake_fills_in TRUE)
  endif()
  set(${out} "${target}" PARENT_SCOPE)
endfunction()

# Notes what CMake settled on, and reports a compiler that has changed under the build folder.
function(_gpuprobe_finish_language)
  _gpuprobe_restore_environment()
  _gpuprobe_load(cuda_command cuda_host compiler_kind toolkit_version cmake_fills_in)
  if(cmake_fills_in)
    set(_GPUPROBE_FILLED_IN "$CACHE{CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "")
  endif()

  set(findings "")
  if(NOT DEFINED _GPUPROBE_SETTLED_COMMAND)
    set(_GPUPROBE_SETTLED_COMMAND "${cuda_command}" CACHE INTERNAL "")
    set(_GPUPROBE_SETTLED_HOST "${CMAKE_CUDA_HOST_COMPILER}" CACHE INTERNAL "")
  elseif(NOT cuda_host STREQUAL "" AND cuda_host STREQUAL "$CACHE{CMAKE_CUDA_HOST_COMPILER}")
    cmake_path(GET cuda_host FILENAME asked)
    cmake_path(GET _GPUPROBE_SETTLED_HOST FILENAME settled)
    if(NOT asked STREQUAL settled)
      _gpuprobe_finding(findings toolkit-changed was "another host compiler" now "${cuda_host}")
    endif()
  endif()
  if(compiler_kind STREQUAL "nvcc" AND NOT CMAKE_CUDA_COMPILER_VERSION STREQUAL toolkit_version)
    _gpuprobe_finding(
      findings toolkit-changed
      was "nvcc ${CMAKE_CUDA_COMPILER_VERSION}" now "nvcc ${toolkit_version}"
    )
  endif()
  _gpuprobe_append(findings ${findings})
endfunction()
