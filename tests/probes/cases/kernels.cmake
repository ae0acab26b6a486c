# The CUDA sources, built for the host on the emulation in emulated/.
add_probe_program(block_barrier CUDA::cudart)
add_probe_program(managed_memory CUDA::cudart)
set(preload libcudart_stand_in.so)

expect_verdict(block_barrier sound "absent" AFTER "library CUDA runtime 99.1\n")
expect_verdict(block_barrier head_count "present a barrier held 255 of 256" FAULTS late-1)
expect_verdict(block_barrier reduction "present a block reduction" FAULTS late-8)
expect_verdict(block_barrier scan "present a block scan" FAULTS late-11)
expect_verdict(block_barrier control "unknown the control" FAULTS no-launch)

expect_verdict(managed_memory sound "absent \n" AFTER "with concurrent")
expect_verdict(managed_memory not_concurrent "absent \n" FAULTS no-concurrent AFTER "without")
expect_verdict(managed_memory not_offered "absent the GPU offers no" FAULTS no-managed)
expect_verdict(
  managed_memory refused "present cudaMallocManaged: .*not supported"
  FAULTS managed-refused
)
expect_verdict(managed_memory stale "present 65536 of 131072" FAULTS managed-stale)
expect_verdict(managed_memory full "unknown cudaMallocManaged: out of memory" FAULTS managed-full)
expect_verdict(managed_memory control "unknown the control" FAULTS no-launch)
unset(preload)

add_probe_program(nvcc_hisinf CUDA::toolkit)
target_compile_features(probe_nvcc_hisinf PRIVATE cxx_std_20)
target_include_directories(probe_nvcc_hisinf PRIVATE emulated)
expect_verdict(nvcc_hisinf sound "absent")
expect_verdict(nvcc_hisinf finite "present __hisinf gives 0 for infinity" FAULTS finite)
expect_verdict(nvcc_hisinf control "unknown the control" FAULTS infinite)
expect_verdict(nvcc_hisinf no_infinity "unknown the control" FAULTS saturate)
