# gpuprobe_check(<probe>... | ALL)
#
# Runs probes side by side, and warns of each defect. For each it sets GPUPROBE_RESULT_<PROBE> to
# present, absent or unknown, and GPUPROBE_DEFECT_<PROBE> and GPUPROBE_<MACRO> to its flag.
function(gpuprobe_check)
  _gpuprobe_probes_named(names "${ARGN}")
  if(NOT _GPUPROBE_SCOPE) # a project may want the host probes, and no CUDA
    _gpuprobe_open_scope(FALSE TRUE FALSE "")
  endif()
  _gpuprobe_require_distinct_macros("${names}")
  _gpuprobe_check_probes(new "${names}")
  _gpuprobe_probe_lines(lines "${new}")
  _gpuprobe_announce("${lines}")

  _gpuprobe_probe_macros(macros "${names}")
  list(FILTER macros EXCLUDE REGEX "^PROBES[|]")
  foreach(name IN LISTS names)
    _gpuprobe_get(verdict verdict.${name})
    _gpuprobe_fields("${verdict}" result basis flag)
    string(TOUPPER ${name} upper)
    list(APPEND macros "RESULT_${upper}|${result}" "DEFECT_${upper}|${flag}")
    get_property(sources GLOBAL PROPERTY _gpuprobe.probe.${name}.SOURCES)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  endforeach()
  _gpuprobe_export_macros(GPUPROBE_ macros)
endfunction()

# Sets <out> to the probes that <arguments> name, and stops on a name that is none.
function(_gpuprobe_probes_named out arguments)
  string(TOLOWER "${arguments}" names)
  _gpuprobe_declare_builtins(${names})
  get_property(known GLOBAL PROPERTY _gpuprobe.probes)
  set(others "${names}")
  list(REMOVE_ITEM others ${known} "")
  if(NOT others STREQUAL "" OR names STREQUAL "")
    _gpuprobe_declare_builtins()
    get_property(known GLOBAL PROPERTY _gpuprobe.probes)
    list(JOIN known ", " listed)
    list(REMOVE_ITEM others all)
    if(names STREQUAL "")
      message(FATAL_ERROR "gpuprobe_check: name a probe, or ALL. The probes are: ${listed}")
    elseif(NOT others STREQUAL "")
      message(FATAL_ERROR "gpuprobe_check: unknown probe: ${others}. The probes are: ${listed}")
    endif()
    set(names ${known})
  endif()
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

# The probes of one scope share a header. Those of two subprojects do not.
function(_gpuprobe_require_distinct_macros names)
  _gpuprobe_load(checked)
  foreach(name IN LISTS checked names)
    get_property(macro GLOBAL PROPERTY _gpuprobe.probe.${name}.MACRO)
    if(DEFINED _owner_${macro} AND NOT _owner_${macro} STREQUAL name)
      message(
        FATAL_ERROR
        "gpuprobe_check: ${_owner_${macro}} and ${name} share the MACRO ${macro}."
      )
    endif()
    set(_owner_${macro} ${name})
  endforeach()
endfunction()
