# The command line, behind bin/gpuprobe, which has checked the arguments. A script has no standard
# output or exit status of its own, so it leaves `out`, `err` and `status` in _GPUPROBE_WORK_FOLDER.
#
#   ACTION  report, json, archs, header or profile      FORMAT  of archs      COLOUR  1 or 0
cmake_minimum_required(VERSION 3.22...4.1)
include("${CMAKE_CURRENT_LIST_DIR}/../GpuProbe.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/render.cmake")

_gpuprobe_new_scope()
if(DEFINED ENV{_GPUPROBE_LIST})
  set(GPUPROBE_ARCHITECTURES "$ENV{_GPUPROBE_LIST}")
endif()

# Only a list needs a toolkit. Where there is simply none, the rest is still worth having.
set(optional FALSE)
_gpuprobe_find_cuda()
_gpuprobe_load(cuda_command)
if(ACTION STREQUAL "profile" OR (NOT cuda_command AND NOT ACTION STREQUAL "archs"))
  set(optional TRUE)
endif()
_gpuprobe_progress("looking at the toolkit and the GPUs")
_gpuprobe_survey(${optional} FALSE "")

set(probes "")
_gpuprobe_load(findings)
if(NOT ACTION STREQUAL "archs" AND NOT ";${findings}" MATCHES ";launcher-(failed|timeout|no-gpu)")
  _gpuprobe_declare_builtins()
  get_property(probes GLOBAL PROPERTY _gpuprobe.probes)
endif()
_gpuprobe_check_probes(probes "${probes}")

if(ACTION STREQUAL "profile")
  _gpuprobe_drop_list_findings()
endif()
_gpuprobe_load(findings)
if(ACTION STREQUAL "profile") # which records them
  list(FILTER findings EXCLUDE REGEX "^defect[|]")
elseif(DEFINED ENV{_GPUPROBE_LIST})
  list(TRANSFORM findings REPLACE "origin=GPUPROBE_ARCHITECTURES" "origin=the command line's LIST")
endif()
string(REGEX REPLACE "[|]log=[^|;]*" "" findings "${findings}") # it goes with the work folder
_gpuprobe_save(findings)
_gpuprobe_word_new_findings(worded)
set(status 0)
if(";${worded}" MATCHES ";error[|]")
  set(status 1)
endif()

set(out "")
set(err "")
if(ACTION STREQUAL "report")
  _gpuprobe_render_report(out "${worded}" "${probes}" "${COLOUR}")
elseif(ACTION STREQUAL "json")
  _gpuprobe_report_json(out)
else()
  _gpuprobe_render_findings(err "${worded}" "${COLOUR}")
  if(status EQUAL 0)
    cmake_language(CALL _gpuprobe_render_${ACTION} out)
  endif()
endif()
foreach(name out err status)
  file(WRITE "${_GPUPROBE_WORK_FOLDER}/${name}" "${${name}}")
endforeach()
