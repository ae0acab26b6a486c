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

# Tells CMake the compiler, and its arguments and launcher, each in the variable meant for it.
function(_gpuprobe_name_compiler)
  _gpuprobe_load(cuda_command cuda_launcher)
  list(POP_FRONT cuda_command program)
  set(CMAKE_CUDA_COMPILER "${program}" CACHE FILEPATH "CUDA compiler" FORCE)
  if(cuda_command)
    list(JOIN cuda_command " " arguments)
    set(CMAKE_CUDA_COMPILER_ARG1 "${arguments}" CACHE STRING "Arguments to CUDA compiler" FORCE)
  endif()
  if(cuda_launcher AND NOT CMAKE_CUDA_COMPILER_LAUNCHER)
    set(CMAKE_CUDA_COMPILER_LAUNCHER "${cuda_launcher}" CACHE STRING "CUDA launcher" FORCE)
  endif()
endfunction()

# Makes the libraries of pip's wheels known. nvcc links with the folders in LIBRARIES, and CMake
# keeps those that it sees it use. FindCUDAToolkit looks for names without a version.
function(_gpuprobe_adopt_libraries folder)
  _gpuprobe_borrow_environment(LIBRARIES "\"-L${folder}\" $ENV{LIBRARIES}")
  _gpuprobe_glob(files "${folder}" lib*.so.*)
  foreach(file IN LISTS files)
    _gpuprobe_capture(name "/lib([A-Za-z_]+)\\.so[.0-9]+$" "${file}")
    if(name AND NOT EXISTS "${folder}/lib${name}.so")
      set(CUDA_${name}_LIBRARY "${file}" CACHE FILEPATH "Path to a library.")
      mark_as_advanced(CUDA_${name}_LIBRARY)
    endif()
  endforeach()
  if(CUDA_cudart_LIBRARY)
    set(CUDA_CUDART "${CUDA_cudart_LIBRARY}" CACHE FILEPATH "Path to a library.")
    mark_as_advanced(CUDA_CUDART)
  endif()
endfunction()

# Sets <out> to one plain target to enable CUDA with, or to "" to let CMake fill in its default.
# CMake's compiler test builds every target in the list, and refuses other spellings than its own.
function(_gpuprobe_prepare_language out)
  _gpuprobe_load(cuda_renamed compiler_kind toolkit_targets)
  _gpuprobe_load(toolkit_unlisted toolkit_root)
  if(cuda_renamed)
    _gpuprobe_name_compiler()
  endif()
  if(toolkit_unlisted)
    _gpuprobe_adopt_libraries("${toolkit_unlisted}")
  endif()
  if(compiler_kind STREQUAL "clang")
    _gpuprobe_borrow_environment(CUDAToolkit_ROOT "${toolkit_root}") # the one that was proved
  endif()
  _gpuprobe_borrow_environment(CUDAARCHS "")
  if(CMAKE_CUDA_HOST_COMPILER)
    _gpuprobe_borrow_environment(CUDAHOSTCXX "") # so that a pasted -D takes effect
  endif()
  # From 3.24 CMake would start the driver again, with no time limit, to learn what is known.
  _gpuprobe_no_driver_path(path)
  _gpuprobe_borrow_environment(LD_LIBRARY_PATH "${path}")
  _gpuprobe_set(driver_hidden TRUE)

  set(target "")
  if(DEFINED CMAKE_CUDA_ARCHITECTURES OR compiler_kind STREQUAL "clang")
    list(GET toolkit_targets 0 target)
  else()
    _gpuprobe_set(cmake_fills_in TRUE)
  endif()
  set(${out} "${target}" PARENT_SCOPE)
endfunction()

# Where CMake was kept from the driver, sets <out> to what it would have found, and leaves that with
# its other results: `native` must still work in other folders and later configures.
function(_gpuprobe_supply_native out)
  _gpuprobe_load(driver_hidden gpus)
  set(${out} "" PARENT_SCOPE)
  set(results "${CMAKE_PLATFORM_INFO_DIR}/CMakeCUDACompiler.cmake")
  if(
    driver_hidden
    AND gpus
    AND NOT "${CMAKE_CUDA_ARCHITECTURES_NATIVE}" MATCHES "^[0-9]"
    AND EXISTS "${results}"
  )
    _gpuprobe_architectures_of(native "${gpus}")
    list(TRANSFORM native APPEND -real)
    file(APPEND "${results}" "set(CMAKE_CUDA_ARCHITECTURES_NATIVE \"${native}\")\n")
    set(${out} "${native}" PARENT_SCOPE)
  endif()
endfunction()

# Sets <out> to the findings for what has changed since CMake set the build folder up.
function(_gpuprobe_changes_since_settled out)
  _gpuprobe_load(cuda_host host_in_flags compiler_kind toolkit_version)
  set(findings "")
  set(version "${CMAKE_CUDA_COMPILER_TOOLKIT_VERSION}")
  if(compiler_kind STREQUAL "nvcc")
    set(version "${CMAKE_CUDA_COMPILER_VERSION}")
  endif()
  if(version AND NOT version VERSION_EQUAL toolkit_version)
    _gpuprobe_finding(findings toolkit-changed was "CUDA ${version}" now "CUDA ${toolkit_version}")
  endif()

  if(cuda_host AND NOT host_in_flags AND NOT MSVC AND compiler_kind STREQUAL "nvcc")
    _gpuprobe_locate(asked "${cuda_host}")
    set(used "nvcc's default host compiler")
    if(CMAKE_CUDA_HOST_COMPILER)
      _gpuprobe_locate(used "${CMAKE_CUDA_HOST_COMPILER}")
    endif()
    cmake_path(NORMAL_PATH asked)
    cmake_path(NORMAL_PATH used)
    if(NOT asked STREQUAL used)
      _gpuprobe_finding(findings toolkit-changed was "${used}" now "${asked}")
    endif()
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()

# Notes what CMake settled on, and reports a compiler that has changed under the build folder.
function(_gpuprobe_finish_language)
  _gpuprobe_restore_environment()
  _gpuprobe_load(cuda_command cmake_fills_in)
  if(cmake_fills_in)
    set(_GPUPROBE_FILLED_IN "$CACHE{CMAKE_CUDA_ARCHITECTURES}" CACHE INTERNAL "")
  endif()
  set(_GPUPROBE_SETTLED_COMPILER "${CMAKE_CUDA_COMPILER}" CACHE INTERNAL "")
  set(_GPUPROBE_SETTLED_HOST "${CMAKE_CUDA_HOST_COMPILER}" CACHE INTERNAL "")
  set(_GPUPROBE_SETTLED_ROOT "${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT}" CACHE INTERNAL "")

  # Given another compiler with -D, CMake is about to start afresh by itself.
  _gpuprobe_cuda_is_settled(settled)
  list(GET cuda_command 0 program)
  if(settled OR NOT program STREQUAL "$CACHE{CMAKE_CUDA_COMPILER}")
    _gpuprobe_changes_since_settled(findings)
    _gpuprobe_append(findings ${findings})
  endif()
endfunction()
