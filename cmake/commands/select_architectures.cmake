# gpuprobe_select_architectures(<var> [MIN <arch>] [SUPPORTS <list>] [FORMAT cmake|torch|nvcc])
#
# Sets <var> to the part of the build's list that some kernels can use, or to "". Matching is by the
# GPUs served: 90 with SUPPORTS 90a gives 90a-real, and 75-virtual with MIN 80 gives 80-virtual.
function(gpuprobe_select_architectures variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MIN;FORMAT" "SUPPORTS")
  _gpuprobe_reject_unknown(gpuprobe_select_architectures arg)
  string(TOLOWER "${arg_FORMAT}" format)
  if(NOT format MATCHES "^(cmake|torch|nvcc|)$")
    message(FATAL_ERROR "gpuprobe_select_architectures: FORMAT takes cmake, torch or nvcc.")
  endif()
  _gpuprobe_selection(list gpuprobe_select_architectures "${arg_MIN}" "${arg_SUPPORTS}" "${format}")
  if(format STREQUAL "torch")
    list(JOIN list " " list)
  endif()
  set(${variable} "${list}" PARENT_SCOPE)
endfunction()

# Hundreds of targets ask the same few questions, so each is answered once.
function(
  _gpuprobe_selection
  out
  command
  minimum
  supports
  format
)
  string(MD5 key "${minimum}|${supports}|${format}")
  _gpuprobe_get(answer selection.${key})
  if(answer STREQUAL "")
    _gpuprobe_require_enabled(${command})
    _gpuprobe_load(images toolkit_targets)
    if(NOT toolkit_targets)
      set(toolkit_targets 90) # no toolkit: the arguments are still checked
    endif()
    _gpuprobe_project_entries(entries "${command}(SUPPORTS)" "${supports}")
    _gpuprobe_read_entries(supported "${entries}" "${toolkit_targets}")
    _gpuprobe_project_entries(entries "${command}(MIN)" "${minimum}")
    _gpuprobe_read_entries(least "${entries}" "${toolkit_targets}")
    _gpuprobe_image_targets(least "${least_images}")
    if(supported_auto OR least_auto OR entries MATCHES ";")
      message(FATAL_ERROR "${command}: MIN takes one architecture and SUPPORTS a list, not auto.")
    endif()
    list(SUBLIST least 0 1 least)
    _gpuprobe_select(images "${images}" "${least}" "${supported_images}" "${toolkit_targets}")
    _gpuprobe_format_images(answer "${images}" "${format}")
    string(PREPEND answer "=")
    _gpuprobe_set(selection.${key} "${answer}")
  endif()
  string(SUBSTRING "${answer}" 1 -1 answer)
  set(${out} "${answer}" PARENT_SCOPE)
endfunction()
