gpuprobe_add_probe(
  nvrtc_builtins
  SOURCES nvrtc_builtins.cpp
  MACRO NVRTC_BUILTINS_DODGY
  LIBRARY nvrtc
  FUNCTIONS nvrtcCompileProgram
  HARM refusal
  SUMMARY "NVRTC's builtins are missing or of another release, so kernels fail"
  FIX "Put the directory of libnvrtc and its own libnvrtc-builtins first on the library path."
  LINK_LIBRARIES CUDA::nvrtc
)
