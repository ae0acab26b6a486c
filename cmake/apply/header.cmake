# Writes config.h. A template sees the caller's variables, so those here have a prefix.

function(_gpuprobe_define_macros prefix macros)
  _gpuprobe_export_macros("${prefix}" macros)
endfunction()

# Sets <out> to the #define lines for the records of _gpuprobe_probe_macros.
function(_gpuprobe_probe_definitions out prefix macros)
  list(FILTER macros EXCLUDE REGEX "^PROBES[|]")
  list(TRANSFORM macros REPLACE "^(.*)[|](.*)$" "#define ${prefix}\\1 \\2")
  if(prefix STREQUAL "BF_" AND macros MATCHES "BF_CUFFT_C2R_DODGY ([01])")
    list(APPEND macros "#define CUFFT_C2R_DODGY ${CMAKE_MATCH_1}")
  endif()
  list(JOIN macros "\n" definitions)
  set(${out} "${definitions}" PARENT_SCOPE)
endfunction()

# Writes <file> from <template> (or "" for GpuProbe's own), if that changes its text. <name> is how
# the header is included.
function(_gpuprobe_write_header _gpuprobe_file _gpuprobe_name GPUPROBE_PREFIX _gpuprobe_template)
  _gpuprobe_get(_gpuprobe_checked checked)
  list(APPEND _gpuprobe_checked cufft_c2r)
  _gpuprobe_sorted(_gpuprobe_checked ${_gpuprobe_checked})
  _gpuprobe_machine_macros(_gpuprobe_machine)
  _gpuprobe_probe_macros(_gpuprobe_probes "${_gpuprobe_checked}")
  foreach(_gpuprobe_prefix GPUPROBE_ BF_ "${GPUPROBE_PREFIX}")
    _gpuprobe_define_macros("${_gpuprobe_prefix}" "${_gpuprobe_machine};${_gpuprobe_probes}")
  endforeach()
  set(CUFFT_C2R_DODGY ${GPUPROBE_CUFFT_C2R_DODGY})
  _gpuprobe_probe_definitions(GPUPROBE_PROBE_DEFINITIONS "${GPUPROBE_PREFIX}" "${_gpuprobe_probes}")
  string(MAKE_C_IDENTIFIER "${_gpuprobe_name}" GPUPROBE_GUARD)
  string(TOUPPER "${GPUPROBE_GUARD}" GPUPROBE_GUARD)
  set(GPUPROBE_GUARD "${GPUPROBE_PREFIX}${GPUPROBE_GUARD}_INCLUDED")

  set(_gpuprobe_own "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../templates")
  file(READ "${_gpuprobe_own}/definitions.h.in" GPUPROBE_DEFINITIONS)
  string(CONFIGURE "${GPUPROBE_DEFINITIONS}" GPUPROBE_DEFINITIONS @ONLY)
  string(REGEX REPLACE " +\n" "\n" GPUPROBE_DEFINITIONS "${GPUPROBE_DEFINITIONS}")
  if(NOT _gpuprobe_template)
    set(_gpuprobe_template "${_gpuprobe_own}/config.h.in")
  endif()
  configure_file("${_gpuprobe_template}" "${_gpuprobe_file}" NO_SOURCE_PERMISSIONS)
endfunction()
