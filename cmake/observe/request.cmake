# Which architecture list the user asked for, and through which variable.

# Sets <out> to CMAKE_CUDA_ARCHITECTURES if somebody chose it, or to "". CMake itself fills it in
# on enabling CUDA, from CUDAARCHS or with the compiler's <default>, and so does GpuProbe.
function(_gpuprobe_chosen_architectures out default)
  set(value "${CMAKE_CUDA_ARCHITECTURES}")
  get_property(help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
  set(cached "$CACHE{CMAKE_CUDA_ARCHITECTURES}")
  if(NOT DEFINED _GPUPROBE_FILLED_IN AND help STREQUAL "CUDA architectures")
    # Settled at first sight, before the toolkit and its default can change.
    set(_GPUPROBE_FILLED_IN "" CACHE INTERNAL "")
    set(was_enabled "${CMAKE_PLATFORM_INFO_DIR}/CMakeCUDACompiler.cmake")
    if(EXISTS "${was_enabled}" AND (cached STREQUAL "$ENV{CUDAARCHS}" OR cached IN_LIST default))
      set(_GPUPROBE_FILLED_IN "${cached}" CACHE INTERNAL "")
    endif()
  endif()
  set(filled FALSE)
  if(help STREQUAL "CUDA architectures" AND cached STREQUAL "${_GPUPROBE_FILLED_IN}")
    set(filled TRUE)
  endif()

  if(DEFINED _GPUPROBE_APPLIED AND value STREQUAL _GPUPROBE_APPLIED)
    set(value "${_GPUPROBE_CHOSEN}") # from a call in a folder above
  elseif(filled AND value STREQUAL cached)
    # A project's own set() of the same value is a choice: it hides any change to the cache.
    set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "")
    set(value "${CMAKE_CUDA_ARCHITECTURES}")
    set_property(CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY VALUE "${cached}")
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Saves request_text and request_origin: the highest ranked list that is set, or auto.
function(_gpuprobe_read_request)
  _gpuprobe_load(toolkit_default)
  _gpuprobe_setting(own ARCHITECTURES)
  _gpuprobe_chosen_architectures(chosen "${toolkit_default}")
  string(REGEX REPLACE "[\r\n]+" " " cudaarchs "$ENV{CUDAARCHS}")
  if(cudaarchs STREQUAL "")
    set(cudaarchs "${_GPUPROBE_CUDAARCHS}")
  endif()

  set(request_text auto)
  set(request_origin "")
  if(NOT own STREQUAL "")
    set(request_text "${own}")
    set(request_origin GPUPROBE_ARCHITECTURES)
  elseif(NOT chosen STREQUAL "")
    set(request_text "${chosen}")
    set(request_origin CMAKE_CUDA_ARCHITECTURES)
  elseif(NOT cudaarchs STREQUAL "")
    set(request_text "${cudaarchs}")
    set(request_origin CUDAARCHS)
  endif()
  _gpuprobe_save(request_text request_origin chosen cudaarchs)
endfunction()

# As CMake does, the build folder keeps CUDAARCHS; but not a value that stopped the configure.
function(_gpuprobe_remember_request)
  _gpuprobe_load(cudaarchs)
  set(_GPUPROBE_CUDAARCHS "${cudaarchs}" CACHE INTERNAL "")
endfunction()
