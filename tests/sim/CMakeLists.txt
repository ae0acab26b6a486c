add_library(sim_driver SHARED libcuda.cpp)
gpuprobe_warnings(sim_driver)
set_target_properties(
  sim_driver
  PROPERTIES OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY "$<1:${GPUPROBE_SIM_DIR}>"
)
