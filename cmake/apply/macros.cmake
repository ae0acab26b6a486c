# The values of config.h's macros, as records "NAME|value" without the prefix.

function(_gpuprobe_toolkit_macros out)
  _gpuprobe_load(cuda_usable toolkit_number compiler_name toolkit_standards float128)
  _gpuprobe_load(toolkit_per_thread_stream toolkit_extended_lambda)
  set(enabled 1)
  _gpuprobe_version_text(version 0${toolkit_number})
  if(NOT cuda_usable)
    foreach(number enabled toolkit_number toolkit_per_thread_stream toolkit_extended_lambda)
      set(${number} 0)
    endforeach()
    foreach(text version compiler_name toolkit_standards float128)
      set(${text} "")
    endforeach()
  endif()
  math(EXPR major "${toolkit_number} / 1000")
  math(EXPR minor "${toolkit_number} % 1000 / 10")
  math(EXPR float128 "0${float128}")
  _gpuprobe_capture(newest_standard "([1-9][0-9])$" "${toolkit_standards}")
  math(EXPR newest_standard "0${newest_standard}")
  list(JOIN toolkit_standards " " standards)
  set(
    ${out}
    "CUDA_ENABLED|${enabled}"
    "CUDA_VERSION|${toolkit_number}"
    "CUDA_VERSION_MAJOR|${major}"
    "CUDA_VERSION_MINOR|${minor}"
    "CUDA_VERSION_STRING|${version}"
    "CUDA_COMPILER_STRING|${compiler_name}"
    "CUDA_CXX_STANDARDS|${standards}"
    "CUDA_MAX_CXX_STANDARD|${newest_standard}"
    "CUDA_PER_THREAD_STREAM|${toolkit_per_thread_stream}"
    "CUDA_EXTENDED_LAMBDA|${toolkit_extended_lambda}"
    "FLOAT128_ENABLED|${float128}"
    PARENT_SCOPE
  )
endfunction()

function(_gpuprobe_gpu_macros out)
  _gpuprobe_load(images gpus)
  _gpuprobe_image_targets(targets "${images}")
  _gpuprobe_numbers(numbers "${images}")
  if(NOT numbers)
    set(numbers 0)
  endif()
  list(GET numbers 0 lowest)
  list(GET numbers -1 highest)
  set(rows "")
  foreach(target IN LISTS targets)
    string(REGEX REPLACE "([af])$" ", '\\1'" columns ${target})
    string(REGEX REPLACE "([0-9])$" "\\1, 0" columns "${columns}")
    if("sm_${target}" IN_LIST images)
      list(APPEND rows "X(${columns}, 0)")
    endif()
    if("compute_${target}" IN_LIST images)
      list(APPEND rows "X(${columns}, 1)")
    endif()
  endforeach()
  list(JOIN rows " " rows)
  list(JOIN targets " " targets)
  _gpuprobe_load(basis)
  if(basis STREQUAL "off") # the project's own flags are taken to serve the GPUs seen
    _gpuprobe_architectures_of(images "${gpus}")
    list(TRANSFORM images PREPEND sm_)
  endif()
  _gpuprobe_guarantees(shared_memory managed "${images}" "${gpus}" "${WIN32}")
  set(
    ${out}
    "GPU_ARCHS|${targets}"
    "GPU_MIN_ARCH|${lowest}"
    "GPU_MAX_ARCH|${highest}"
    "GPU_IMAGES|${rows}"
    "GPU_SHAREDMEM|${shared_memory}"
    "GPU_MANAGEDMEM|${managed}"
    PARENT_SCOPE
  )
endfunction()

function(_gpuprobe_machine_macros out)
  _gpuprobe_toolkit_macros(toolkit)
  _gpuprobe_gpu_macros(gpu)
  set(${out} ${toolkit} ${gpu} PARENT_SCOPE)
endfunction()

function(_gpuprobe_probe_macros out names)
  set(macros "")
  set(rows "")
  foreach(name IN LISTS names)
    _gpuprobe_get(verdict verdict.${name})
    _gpuprobe_fields("${verdict}" result basis flag library evidence macro)
    string(COMPARE EQUAL "${basis}" measured measured)
    list(APPEND macros "${macro}|${flag}" "${macro}_MEASURED|${measured}")
    list(APPEND rows "X(\"${name}\", ${flag}, ${measured})")
  endforeach()
  list(JOIN rows " " rows)
  set(${out} ${macros} "PROBES|${rows}" PARENT_SCOPE)
endfunction()

# Sets <prefix><NAME> for each of the records in the list variable <list>, in the scope above the
# function that calls this.
macro(_gpuprobe_export_macros prefix list)
  foreach(_record IN LISTS ${list})
    string(REGEX MATCH "^([^|]*)[|](.*)$" _matched "${_record}")
    set(${prefix}${CMAKE_MATCH_1} "${CMAKE_MATCH_2}" PARENT_SCOPE)
  endforeach()
endmacro()
