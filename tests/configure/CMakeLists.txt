foreach(
  name
  arguments
  driver
  header
  launch
  machines
  reconfigure
  subprojects
  without_toolkit
)
  gpuprobe_scenario(configure.${name} ${name}.cmake)
endforeach()
gpuprobe_scenario(configure.ranking ranking.cmake DEFINE LANGUAGES=CXX)
gpuprobe_scenario(configure.ranking.cuda_first ranking.cmake DEFINE "LANGUAGES=CXX CUDA")

# The rest is for gpuprobe_scenario().
function(add_way_in way generator suffix)
  gpuprobe_scenario(
    configure.${way}${suffix} ways_in.cmake
    ${ARGN} DEFINE WAY=${way} "GENERATOR=${generator}"
  )
endfunction()

add_way_in(find_package "Unix Makefiles" "")
add_way_in(include "Ninja Multi-Config" "")
add_way_in(add_subdirectory Ninja "")
add_way_in(fetch_content Ninja "")

foreach(release 3.22 4)
  set(other MATRIX CMAKE "${GPUPROBE_TEST_TOOLS}/cmake-${release}/bin/cmake")
  foreach(
    name
    guest
    header
    inject
    machines
    no_driver_loaded
    reconfigure
  )
    gpuprobe_scenario(configure.${name}.cmake-${release} ${name}.cmake ${other})
  endforeach()
  gpuprobe_scenario(configure.ranking.cmake-${release} ranking.cmake ${other} DEFINE LANGUAGES=CXX)
  add_way_in(find_package Ninja .cmake-${release} ${other})
  add_way_in(fetch_content "Ninja Multi-Config" .cmake-${release} ${other})
endforeach()
