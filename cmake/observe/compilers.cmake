# Finds the compilers and flags that CMake uses, or will use once their language is enabled.

# Sets <out> to the first program of NAMES, or to "". The rest is passed to find_program().
function(_gpuprobe_find_program out)
  set(_gpuprobe_found _gpuprobe_found-NOTFOUND)
  find_program(_gpuprobe_found ${ARGN} NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  if(NOT _gpuprobe_found)
    set(_gpuprobe_found "")
  endif()
  set(${out} "${_gpuprobe_found}" PARENT_SCOPE)
endfunction()

# Sets <out> to <command> with its program as a full path, if it can be found.
function(_gpuprobe_locate out command)
  list(POP_FRONT command program)
  if(NOT IS_ABSOLUTE "${program}")
    _gpuprobe_find_program(found NAMES "${program}")
    if(found)
      set(program "${found}")
    endif()
  endif()
  set(${out} "${program}" ${command} PARENT_SCOPE)
endfunction()

# Sets <out> to the command that CMAKE_<language>_COMPILER or the variable <environment> names, or
# to "", and <origin> to which it was.
function(_gpuprobe_named_compiler out origin language environment)
  set(command "")
  set(${origin} "" PARENT_SCOPE)
  if(CMAKE_${language}_COMPILER)
    separate_arguments(arguments NATIVE_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
    set(command ${CMAKE_${language}_COMPILER} ${arguments})
    set(${origin} CMAKE_${language}_COMPILER PARENT_SCOPE)
  elseif(NOT "$ENV{${environment}}" STREQUAL "")
    set(command "$ENV{${environment}}")
    if(NOT EXISTS "${command}")
      separate_arguments(command NATIVE_COMMAND "${command}")
    endif()
    set(${origin} ${environment} PARENT_SCOPE)
  endif()
  if(NOT command STREQUAL "")
    _gpuprobe_locate(command "${command}")
  endif()
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

function(_gpuprobe_language_flags out language environment)
  set(flags "$ENV{${environment}} ${CMAKE_${language}_FLAGS_INIT}")
  if(DEFINED CMAKE_${language}_FLAGS)
    set(flags "${CMAKE_${language}_FLAGS}")
  endif()
  separate_arguments(flags NATIVE_COMMAND "${flags}")
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Saves cxx_command: the C++ compiler with the project's flags, less those that would make a probe
# fail for reasons of their own. The driver does not start under a sanitizer or in a static program.
function(_gpuprobe_find_cxx)
  _gpuprobe_named_compiler(cxx_command origin CXX CXX)
  if(NOT cxx_command)
    _gpuprobe_find_program(cxx_command NAMES c++ g++ clang++ cl)
  endif()
  _gpuprobe_language_flags(flags CXX CXXFLAGS)
  _gpuprobe_language_flags(linker_flags EXE_LINKER LDFLAGS)
  list(APPEND flags ${linker_flags})
  set(unwanted "^-W[^lap]|^-Wall|^-Wpedantic|^-pedantic|^/W|^-f(no-)?sanitize|^-flto|^-std=")
  list(FILTER flags EXCLUDE REGEX "${unwanted}|^--coverage|^-fprofile|^-pg$|^-static(-pie)?$")
  if(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
  foreach(option TARGET EXTERNAL_TOOLCHAIN)
    if(CMAKE_CXX_COMPILER_${option} AND CMAKE_CXX_COMPILE_OPTIONS_${option})
      list(APPEND flags "${CMAKE_CXX_COMPILE_OPTIONS_${option}}${CMAKE_CXX_COMPILER_${option}}")
    endif()
  endforeach()
  if(cxx_command)
    list(APPEND cxx_command ${flags})
  endif()
  _gpuprobe_save(cxx_command)
endfunction()

# Sets <out> to the nvcc of the toolkit that the user points at, or on the path, or in its usual
# place; or to "".
function(_gpuprobe_find_nvcc out)
  _gpuprobe_find_program(
    nvcc
    NAMES nvcc
    HINTS ${CUDAToolkit_ROOT} ENV CUDAToolkit_ROOT
    PATHS ENV CUDA_PATH ENV CUDA_HOME /usr/local/cuda /opt/cuda
    PATH_SUFFIXES bin
  )
  set(${out} "${nvcc}" PARENT_SCOPE)
endfunction()

# Saves cuda_command, cuda_origin, cuda_flags, and cuda_host: the host compiler, if one is named.
function(_gpuprobe_find_cuda)
  _gpuprobe_named_compiler(cuda_command cuda_origin CUDA CUDACXX)
  if(NOT cuda_command)
    _gpuprobe_find_nvcc(cuda_command)
  endif()
  set(cuda_host "${CMAKE_CUDA_HOST_COMPILER}")
  if(NOT cuda_host)
    set(cuda_host "$ENV{CUDAHOSTCXX}")
  endif()

  # CMake settles these on first enabling CUDA, and shows them again only once it is enabled.
  set(settled_command "${_GPUPROBE_SETTLED_COMMAND}")
  list(SUBLIST settled_command 0 1 settled_program)
  if(settled_program AND settled_program STREQUAL cuda_command)
    set(cuda_command "${settled_command}")
    if(NOT CMAKE_CUDA_HOST_COMPILER)
      set(cuda_host "${_GPUPROBE_SETTLED_HOST}")
    endif()
  endif()

  _gpuprobe_language_flags(cuda_flags CUDA CUDAFLAGS)
  if(";${cuda_flags}" MATCHES ";(-ccbin|--compiler-bindir)[=;]([^;]+)")
    set(cuda_host "${CMAKE_MATCH_2}")
    string(REPLACE "${CMAKE_MATCH_0}" "" cuda_flags ";${cuda_flags}")
    list(REMOVE_ITEM cuda_flags "")
  endif()
  _gpuprobe_save(cuda_command cuda_origin cuda_flags cuda_host)
endfunction()
