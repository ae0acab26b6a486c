set(GPUPROBE_TEST_AREAS "" CACHE STRING "The folders of tests/ to add; by default all")
set(GPUPROBE_TEST_TOOLS "" CACHE PATH "Where `tests/run --matrix` installed other releases")
set(GPUPROBE_SIM_DIR "${CMAKE_CURRENT_BINARY_DIR}/sim")

find_package(GTest)

# gpuprobe_scenario(<test> <script> [MATRIX] [CMAKE <cmake>] [NVCC <compiler>] [DEFINE <N=v>...])
# Adds a script that includes support/scenario.cmake. MATRIX ones exist only in the matrix.
function(gpuprobe_scenario name script)
  cmake_parse_arguments(PARSE_ARGV 2 arg "MATRIX" "CMAKE;NVCC" "DEFINE")
  if(arg_MATRIX AND NOT GPUPROBE_TEST_TOOLS)
    return()
  endif()
  if(NOT arg_CMAKE)
    set(arg_CMAKE "${CMAKE_COMMAND}")
  endif()
  if(NOT arg_NVCC AND GPUPROBE_CUDA_ENABLED)
    set(arg_NVCC "${CMAKE_CUDA_COMPILER}")
  endif()
  cmake_path(ABSOLUTE_PATH script)
  list(TRANSFORM arg_DEFINE PREPEND -D)
  add_test(
    NAME ${name}
    COMMAND
      "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DSIM_DIR=${GPUPROBE_SIM_DIR}"
      "-DWORK=${PROJECT_BINARY_DIR}/tests/work/${name}" "-DTOOLS=${GPUPROBE_TEST_TOOLS}"
      "-DSHARED_CACHE=${PROJECT_BINARY_DIR}/tests/cache" "-DCMAKE=${arg_CMAKE}" "-DNVCC=${arg_NVCC}"
      ${arg_DEFINE} -P "${script}"
  )
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "^SKIPPED: " TIMEOUT 900)
  if(arg_MATRIX)
    set_tests_properties(${name} PROPERTIES LABELS matrix)
  endif()
endfunction()

# How .ci/lint compiles the sources that are no part of this build.
set(lint_includes "$<TARGET_PROPERTY:gpuprobe_config,INTERFACE_INCLUDE_DIRECTORIES>")
list(APPEND lint_includes "${lint_includes}/gpuprobe" "${PROJECT_SOURCE_DIR}/probes")
list(APPEND lint_includes "${PROJECT_SOURCE_DIR}/src/runtime/include")
list(TRANSFORM lint_includes PREPEND -I)
list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE lint_cuda_includes)
string(
  JOIN "\n"
  lint_flags
  -std=c++17
  -Wall
  -Wextra
  ${lint_includes}
  ${lint_cuda_includes}
)
file(GENERATE OUTPUT lint_flags.txt CONTENT "${lint_flags}\n")

add_subdirectory(sim)
set(areas ${GPUPROBE_TEST_AREAS})
if(NOT areas)
  file(GLOB areas RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */CMakeLists.txt)
  list(TRANSFORM areas REPLACE "/.*" "")
endif()
list(REMOVE_ITEM areas sim)
foreach(area IN LISTS areas)
  add_subdirectory(${area})
endforeach()
