# Faulty CUDA libraries, from the built-in declarations to the warnings.
include("${CMAKE_CURRENT_LIST_DIR}/verdicts.cmake")

# A .cu probe links the runtime statically, out of a stand-in's reach, so this one is a host build.
write_project(
  app
  "gpuprobe_enable_cuda()
  gpuprobe_add_probe(emulated_managed SOURCES \"${ROOT}/tests/probes/cudart/managed_memory.cpp\"
    MACRO EMULATED_MANAGED_DODGY SUMMARY crashes LINK_LIBRARIES CUDA::cudart CRASH_IS_DEFECT)
  gpuprobe_check(cufft_c2r cufft_callback cusparse_spmm cusparse_coo2csr nvrtc_builtins
    emulated_managed)"
)
configure(
  app
  ENV
  SIM_GPUS=80
  "LD_LIBRARY_PATH=${SIM_DIR}:${STAND_INS}"
  LD_PRELOAD=libcudart_stand_in.so:libcufft_stand_in.so:libcusparse_stand_in.so
  STAND_IN_FAULTS=overwrite,skip-callback,wide,no-rows,foreign-builtins,managed-crash
  STDERR "DODGY is 1"
)
expect_defect(cufft_c2r "Transform a copy" "the input is overwritten" "callback was not tested")
expect_json("${report}" "cuFFT 12.3.45" probes cufft_c2r library)
expect_defect(cufft_callback "in a kernel before the transform" "never called")
expect_defect(cusparse_spmm "dense columns in one call" "1048561 columns")
expect_defect(cusparse_coo2csr "the index base" "left unwritten")
expect_defect(nvrtc_builtins "first on the library path" "compute_80.*atomicAdd")
expect_probe(emulated_managed present "[Ss]egmentation|crash")
