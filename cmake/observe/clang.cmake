# clang as the CUDA compiler. It borrows a toolkit, whose nvcc says where the folders are and what
# ptxas can assemble; clang itself says which of those targets it knows.

function(_gpuprobe_clang_targets out command candidates)
  _gpuprobe_probe_source(source kernel.cu)
  while(candidates)
    list(TRANSFORM candidates PREPEND --cuda-gpu-arch=sm_ OUTPUT_VARIABLE flags)
    _gpuprobe_ask(text ${command} "-###" -c ${flags} "${source}"
    )
    set(refusal "(unsupported[^\n]* architecture:|GPU arch) '?sm_([0-9]+[af]?)")
    string(REGEX MATCHALL "error: ${refusal}" refused "${text}")
    list(TRANSFORM refused REPLACE ".*sm_" "")
    set(before "${candidates}")
    list(REMOVE_ITEM candidates ${refused} none)
    if(before STREQUAL candidates)
      break()
    endif()
  endwhile()
  set(${out} "${candidates}" PARENT_SCOPE)
endfunction()

# Saves what _gpuprobe_read_nvcc does. Sets <why> to what is wrong, should there be no toolkit.
function(_gpuprobe_read_clang why version_text)
  _gpuprobe_load(cuda_command)
  _gpuprobe_find_nvcc(nvcc)
  if(NOT nvcc)
    set(${why} "clang needs a CUDA toolkit, and none was found: set CUDAToolkit_ROOT" PARENT_SCOPE)
    return()
  endif()
  _gpuprobe_question_nvcc("${nvcc}" "")
  _gpuprobe_read_nvcc()
  _gpuprobe_load(toolkit_root toolkit_targets toolkit_includes toolkit_version)

  # The folder that clang takes for a toolkit has the headers, bin and nvvm.
  set(cuda_path "${toolkit_root}")
  foreach(include IN LISTS toolkit_includes)
    if(NOT EXISTS "${cuda_path}/include/cuda.h" AND EXISTS "${include}/cuda.h")
      cmake_path(GET include PARENT_PATH cuda_path)
    endif()
  endforeach()
  set(clang_flags "--cuda-path=${cuda_path}" -Wno-unknown-cuda-version)
  _gpuprobe_clang_targets(toolkit_targets "${cuda_command};${clang_flags}" "${toolkit_targets}")
  set(${why} "it accepts none of the targets of CUDA ${toolkit_version}" PARENT_SCOPE)

  _gpuprobe_read_host_version(host_name "${version_text}")
  list(GET cuda_command 0 host_program)
  set(compiler_kind clang)
  set(compiler_name "${host_name} (CUDA ${toolkit_version})")
  set(toolkit_default 20 30 52 75) # those that CMake tries
  set(toolkit_extended_lambda 1)
  _gpuprobe_save(compiler_kind compiler_name host_name host_program clang_flags)
  _gpuprobe_save(toolkit_targets toolkit_default toolkit_extended_lambda)
endfunction()
