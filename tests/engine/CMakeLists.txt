foreach(
  name
  cache_keys
  device_code
  gpus
  libraries
  orphan
  outcomes
)
  gpuprobe_scenario(engine.${name} ${name}.cmake)
endforeach()
gpuprobe_scenario(engine.cache_folder cache_folder.cmake MATRIX) # too slow for every run
foreach(release 3.22 4)
  set(other MATRIX CMAKE "${GPUPROBE_TEST_TOOLS}/cmake-${release}/bin/cmake")
  gpuprobe_scenario(engine.outcomes.cmake-${release} outcomes.cmake ${other})
endforeach()
