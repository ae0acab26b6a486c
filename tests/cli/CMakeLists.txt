foreach(
  name
  actions
  calls
  makefile
  recording
  terminal
)
  gpuprobe_scenario(cli.${name} ${name}.cmake)
endforeach()
foreach(release 3.22 4)
  gpuprobe_scenario(
    cli.actions.cmake-${release} actions.cmake
    MATRIX CMAKE "${GPUPROBE_TEST_TOOLS}/cmake-${release}/bin/cmake"
  )
endforeach()

# These install this build, which a guest in another project cannot do.
if(PROJECT_IS_TOP_LEVEL)
  gpuprobe_scenario(cli.installed installed.cmake DEFINE "OWN_BUILD=${PROJECT_BINARY_DIR}")
  gpuprobe_scenario(cli.wheel wheel.cmake MATRIX DEFINE "OWN_BUILD=${PROJECT_BINARY_DIR}")
endif()
