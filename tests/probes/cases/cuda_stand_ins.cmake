# The probes link the toolkit's libraries, and preloaded stand-ins take their calls.
add_stand_in(cudart libcudart_stand_in.so CUDA::toolkit)

set(nvrtc_file libnvrtc.so.${CUDAToolkit_VERSION_MAJOR})
add_stand_in(nvrtc ${nvrtc_file})
target_compile_definitions(stand_in_nvrtc PRIVATE "HOST_COMPILER=\"${CMAKE_CXX_COMPILER}\"")
make_unloadable(${nvrtc_file})
