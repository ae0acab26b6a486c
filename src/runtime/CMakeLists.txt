# Needs no toolkit: the driver and NVRTC are opened when the program runs.
add_library(
  gpuprobe_runtime
  STATIC
  debug_sync.cpp
  describe.cpp
  devices.cpp
  disk_cache.cpp
  driver.cpp
  files.cpp
  image_rule.cpp
  jit_key.cpp
  kernel.cpp
  nvrtc.cpp
  nvrtc_builtins.cpp
  nvrtc_library.cpp
  nvrtc_search.cpp
  nvrtc_target.cpp
  releases.cpp
  settings.cpp
  shared_library.cpp
  startup_check.cpp
  wording.cpp
)
add_library(gpuprobe::runtime ALIAS gpuprobe_runtime)
set_target_properties(gpuprobe_runtime PROPERTIES EXPORT_NAME runtime POSITION_INDEPENDENT_CODE ON)
target_compile_features(gpuprobe_runtime PUBLIC cxx_std_17)
target_include_directories(
  gpuprobe_runtime
  PUBLIC
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
)
target_link_libraries(gpuprobe_runtime PRIVATE ${CMAKE_DL_LIBS} pthread)
gpuprobe_warnings(gpuprobe_runtime)

install(TARGETS gpuprobe_runtime EXPORT GpuProbeRuntime)
install(DIRECTORY include/ TYPE INCLUDE)
