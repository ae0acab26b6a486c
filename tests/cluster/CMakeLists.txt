set(portable profile_files profile_text profile_union launcher_nodes)
foreach(
  name
  IN
  LISTS portable
  ITEMS cross launcher_failures launcher_jobs profile_h100 profile_verdicts
)
  gpuprobe_scenario(cluster.${name} ${name}.cmake)
endforeach()

foreach(name aarch64 launcher_time mpirun slurm)
  gpuprobe_scenario(cluster.${name} ${name}.cmake MATRIX)
endforeach()
# These lean on string(JSON) and on CMake's regular expressions, which differ between releases.
foreach(release 3.22 4)
  foreach(name IN LISTS portable)
    gpuprobe_scenario(
      cluster.${name}.cmake-${release} ${name}.cmake
      MATRIX CMAKE "${GPUPROBE_TEST_TOOLS}/cmake-${release}/bin/cmake"
    )
  endforeach()
endforeach()
