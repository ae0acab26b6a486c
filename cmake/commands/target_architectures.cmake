# gpuprobe_target_architectures(<target> [MIN <arch>] [SUPPORTS <list>])
#
# Builds <target> for what gpuprobe_select_architectures() selects. Nothing left is an error. Where
# the list is OFF, the target is left to the project's flags.
function(gpuprobe_target_architectures target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MIN" "SUPPORTS")
  _gpuprobe_reject_unknown(gpuprobe_target_architectures arg)
  if(NOT TARGET "${target}")
    message(FATAL_ERROR "gpuprobe_target_architectures: there is no target \"${target}\".")
  endif()
  _gpuprobe_selection(list gpuprobe_target_architectures "${arg_MIN}" "${arg_SUPPORTS}" cmake)
  if(list)
    set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES "${list}")
    return()
  endif()
  _gpuprobe_load(architectures basis)
  if(NOT basis STREQUAL "off")
    list(JOIN ARGN " " need)
    message(
      FATAL_ERROR
      " ${target} needs ${need}, and nothing in the build's list \"${architectures}\" meets that.\n"
      " Add such a target to GPUPROBE_ARCHITECTURES, or build ${target} only where\n"
      " gpuprobe_select_architectures() gives a list."
    )
  endif()
endfunction()
