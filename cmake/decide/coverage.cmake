# Findings about how a list serves the GPUs. Launches are records "kind|outcome|detail", with the
# kind's architecture and name as two fields, and an outcome of verified, failed or not-verified.

# Sets <out> to the id and facts of the finding for GPUs of one architecture, or to "".
function(
  _gpuprobe_shortfall
  out
  gpu
  how
  image
  images
  targets
  toolkit
)
  _gpuprobe_auto_image(best ${gpu} "${targets}" FALSE)
  _gpuprobe_translate_thor(own ${gpu} "${targets}")
  set(facts "")
  if(NOT own IN_LIST targets)
    _gpuprobe_release_facts(facts ${gpu} ${toolkit})
  endif()
  if(best AND NOT best IN_LIST images)
    _gpuprobe_format_images(better "${images};${best}" cmake)
    _gpuprobe_shield(better "${better}")
    list(APPEND facts better "${better}")
  endif()

  set(shortfall "")
  if(NOT best AND NOT image)
    list(GET targets 0 lowest)
    set(shortfall gpu-too-old lowest ${lowest} ${facts})
  elseif(NOT image)
    set(shortfall gpu-no-image ${facts})
    if(images MATCHES "_([0-9]+)([0-9])a")
      list(APPEND shortfall specific "${CMAKE_MATCH_1}${CMAKE_MATCH_2}a")
      list(APPEND shortfall specific_gpu "${CMAKE_MATCH_1}.${CMAKE_MATCH_2}")
    endif()
    if(images MATCHES "_([0-9]+f)")
      list(APPEND shortfall family ${CMAKE_MATCH_1})
    endif()
  elseif(how STREQUAL "ptx")
    set(shortfall gpu-ptx-only image ${image} ${facts})
  elseif(how STREQUAL "ptx-too-new")
    set(shortfall ptx-too-new image ${image} ${facts})
  elseif(how STREQUAL "lower-cubin" AND NOT own IN_LIST targets)
    set(shortfall gpu-lower-cubin image ${image} ${facts})
  endif()
  set(${out} "${shortfall}" PARENT_SCOPE)
endfunction()

# Sets <out> to the findings for GPUS (architectures) under IMAGES, a list of the given BASIS.
function(_gpuprobe_coverage_findings out)
  cmake_parse_arguments(
    PARSE_ARGV 1
    arg
    ""
    "TOOLKIT;DRIVER;BASIS;JIT_SETTING"
    "GPUS;IMAGES;TARGETS;LAUNCHES"
  )
  set(findings "")
  set(gpus "${arg_GPUS}")
  foreach(gpu IN LISTS gpus)
    _gpuprobe_judge_gpu(verdict ${gpu} "${arg_IMAGES}" ${arg_TOOLKIT} ${arg_DRIVER})
    _gpuprobe_fields("${verdict}" how image)
    _gpuprobe_shortfall(
      shortfall ${gpu} ${how} "${image}" "${arg_IMAGES}" "${arg_TARGETS}" ${arg_TOOLKIT}
    )
    set(refusal "")
    if(";${arg_LAUNCHES}" MATCHES ";${gpu}[|][^|]*[|]failed[|]([^;]*)")
      set(refusal "${CMAKE_MATCH_1}")
    elseif(how MATCHES "no-image|too-new" AND ";${arg_LAUNCHES}" MATCHES ";${gpu}[|][^|]*[|]verif")
      set(shortfall "") # the launch settles it
    endif()
    if(refusal AND how MATCHES "cubin$|^ptx$")
      set(shortfall launch-failed image ${image})
      if(arg_JIT_SETTING)
        list(APPEND shortfall jit_setting "${arg_JIT_SETTING}")
      endif()
    endif()
    if(shortfall)
      _gpuprobe_finding(findings ${shortfall} gpu ${gpu} refusal "${refusal}")
    endif()
  endforeach()
  if(arg_BASIS STREQUAL "off")
    set(findings "")
  elseif(arg_BASIS MATCHES "^(default|portable)$")
    # `auto` could serve none of the GPUs. The list stands in, should the user ignore the error.
    list(TRANSFORM findings APPEND "|severity=error")
  endif()

  _gpuprobe_driver_suffices(starts ${arg_TOOLKIT} ${arg_DRIVER})
  if(gpus AND NOT starts)
    _gpuprobe_driver_needed(release ${arg_TOOLKIT})
    list(GET gpus -1 newest)
    _gpuprobe_finding(findings driver-too-old release "${release}" needs ${newest})
  endif()
  set(${out} "${findings}" PARENT_SCOPE)
endfunction()
