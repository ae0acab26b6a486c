# For scenarios: scripts that use GpuProbe as a user does. gpuprobe_scenario() gives them
#   ROOT  the checkout      WORK  an empty folder of their own      SIM_DIR  the simulated driver
#   NVCC  a CUDA compiler, or ""      TOOLS  the matrix's installs, or ""
#   CMAKE  the cmake to configure with      SHARED_CACHE  a probe cache that scenarios share
# The simulated driver is on the library path, with no GPU until SIM_GPUS is set, so a scenario
# behaves the same on a machine with a real one.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/expect.cmake")

file(REMOVE_RECURSE "${WORK}")
file(MAKE_DIRECTORY "${WORK}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE inherited)
string(REGEX MATCHALL "\n(GPUPROBE|SIM)_[A-Z0-9_]+" inherited "\n${inherited}")
string(REPLACE "\n" "" inherited "${inherited}")
foreach(variable IN LISTS inherited ITEMS CUDAARCHS CUDA_VISIBLE_DEVICES CUDAHOSTCXX CUDAFLAGS)
  unset(ENV{${variable}})
endforeach()
set(REAL_LIBRARY_PATH "$ENV{LD_LIBRARY_PATH}")
set(ENV{LD_LIBRARY_PATH} "${SIM_DIR}")
set(ENV{GPUPROBE_CACHE_DIR} "${SHARED_CACHE}")
set(ENV{CUDACXX} "${NVCC}")
cmake_path(GET CMAKE PARENT_PATH cmake_folder)
if(NOT CMAKE STREQUAL CMAKE_COMMAND) # for bin/gpuprobe
  file(MAKE_DIRECTORY "${WORK}/cmake-under-test")
  file(CREATE_LINK "${CMAKE}" "${WORK}/cmake-under-test/cmake" SYMBOLIC)
  set(ENV{PATH} "${WORK}/cmake-under-test:$ENV{PATH}")
endif()

macro(require_nvcc)
  if(NOT NVCC)
    skip("there is no CUDA toolkit")
  endif()
endmacro()

# run(<command>... [ENV <NAME=value | --unset=NAME>...] [EXIT <status>] [IN <folder>])
# Sets out and err, and all to both. The exit status must be EXIT: by default 0, or `any`.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "EXIT;IN" "ENV")
  if(NOT DEFINED arg_EXIT)
    set(arg_EXIT 0)
  endif()
  if(NOT arg_IN)
    set(arg_IN "${WORK}")
  endif()
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env ${arg_ENV} ${arg_UNPARSED_ARGUMENTS}
    WORKING_DIRECTORY "${arg_IN}"
    OUTPUT_VARIABLE out
    ERROR_VARIABLE err
    RESULT_VARIABLE status
  )
  if(NOT status STREQUAL arg_EXIT AND NOT arg_EXIT STREQUAL "any")
    string(REPLACE "\n" "\n   " text "${out}${err}")
    message(FATAL_ERROR " ${ARGV}\n ended with ${status}, not ${arg_EXIT}\n   ${text}")
  endif()
  set(out "${out}" PARENT_SCOPE)
  set(err "${err}" PARENT_SCOPE)
  set(all "${out}${err}" PARENT_SCOPE)
  set(status "${status}" PARENT_SCOPE)
endfunction()

macro(_scenario_pass_on)
  foreach(name out err all status)
    set(${name} "${${name}}" PARENT_SCOPE)
  endforeach()
endmacro()

# bin/gpuprobe with these arguments; otherwise as run().
function(cli)
  cmake_parse_arguments(PARSE_ARGV 0 given "" "" "")
  run("${ROOT}/bin/gpuprobe" ${given_UNPARSED_ARGUMENTS})
  _scenario_pass_on()
endfunction()

# Writes WORK/<name>/CMakeLists.txt: project(<name> CXX), GpuProbe by include(), then <body>.
function(write_project name body)
  file(
    WRITE "${WORK}/${name}/CMakeLists.txt"
    "cmake_minimum_required(VERSION 3.22)\nproject(scenario LANGUAGES CXX)\n"
    "include(\"${ROOT}/cmake/GpuProbe.cmake\")\n${body}\n"
  )
endfunction()

# Configures WORK/<name> in WORK/<name>/build with these arguments; otherwise as run(). Also sets
# report to gpuprobe-report.json, where there is one.
function(configure name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "")
  set(folder "${WORK}/${name}")
  run("${CMAKE}" -S "${folder}" -B "${folder}/build" ${given_UNPARSED_ARGUMENTS})
  _scenario_pass_on()
  set(report "")
  if(EXISTS "${folder}/build/gpuprobe-report.json")
    file(READ "${folder}/build/gpuprobe-report.json" report)
  endif()
  set(report "${report}" PARENT_SCOPE)
endfunction()

function(build name)
  run("${CMAKE}" --build "${WORK}/${name}/build" ${ARGN})
  _scenario_pass_on()
endfunction()

# Writes an executable shell script.
function(write_script path text)
  file(WRITE "${path}" "#!/bin/sh\n${text}\n")
  file(CHMOD "${path}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()
