# What one gpuprobe_enable_cuda() has learnt. It lives in global properties under the number in
# _GPUPROBE_SCOPE, which subfolders inherit, so two subprojects each have their own.

function(_gpuprobe_new_scope)
  get_property(last GLOBAL PROPERTY _gpuprobe.last_scope)
  math(EXPR scope "0${last} + 1")
  set_property(GLOBAL PROPERTY _gpuprobe.last_scope ${scope})
  set(_GPUPROBE_SCOPE ${scope} PARENT_SCOPE)
endfunction()

function(_gpuprobe_set key value)
  set_property(GLOBAL PROPERTY "_gpuprobe.${_GPUPROBE_SCOPE}.${key}" "${value}")
endfunction()

function(_gpuprobe_append key)
  set_property(GLOBAL APPEND PROPERTY "_gpuprobe.${_GPUPROBE_SCOPE}.${key}" ${ARGN})
endfunction()

function(_gpuprobe_get out key)
  get_property(value GLOBAL PROPERTY "_gpuprobe.${_GPUPROBE_SCOPE}.${key}")
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

# Saves the caller's variables of these names.
function(_gpuprobe_save)
  foreach(_name IN LISTS ARGN)
    set_property(GLOBAL PROPERTY "_gpuprobe.${_GPUPROBE_SCOPE}.${_name}" "${${_name}}")
  endforeach()
endfunction()

# Sets the caller's variables of these names to what was saved, or to "".
function(_gpuprobe_load)
  foreach(_name IN LISTS ARGN)
    set(_value "")
    get_property(_value GLOBAL PROPERTY "_gpuprobe.${_GPUPROBE_SCOPE}.${_name}")
    set(${_name} "${_value}" PARENT_SCOPE)
  endforeach()
endfunction()
