add_probe_program(blas_nrm2)
add_probe_program(blas_f2c)
add_stand_in(blas libblas.so.3)

expect_verdict(blas_nrm2 true_norm "absent a negative stride gives the true norm")
expect_verdict(blas_nrm2 zero "absent a negative stride gives zero" FAULTS zero)
expect_verdict(blas_nrm2 broken "present dnrm2 gives 1414" FAULTS backwards)
expect_verdict(blas_nrm2 broken_cblas "present cblas_dnrm2 gives 1414" FAULTS cblas-backwards)
expect_verdict(blas_nrm2 control "unknown the control dnrm2 gives 14" FAULTS wrong,backwards)

expect_verdict(blas_f2c double "present sdot returns a double")
expect_verdict(blas_f2c control "unknown the control ddot gives 33" FAULTS wrong)
expect_verdict(blas_f2c neither "unknown sdot is wrong both" FAULTS wrong-sdot)

make_unloadable(libblas.so.3 libflexiblas.so.3 libopenblas.so.0 libblis.so.4 libmkl_rt.so.2)
expect_verdict(blas_f2c missing "unknown no BLAS .*GPUPROBE_BLAS_LIBRARY" LIBRARIES "${unloadable}")

# Debian's builds. Each is sound, and each names itself in its own way.
set(debian_libraries "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}")
function(expect_sound_blas case file library stride_gives)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${case}")
  file(MAKE_DIRECTORY "${folder}")
  file(CREATE_LINK "${debian_libraries}/${file}" "${folder}/libblas.so.3" SYMBOLIC)
  set(
    real
    AFTER
    "library ${library}"
    LIBRARIES
    "${folder}"
    NEEDS
    "${debian_libraries}/${file}"
  )
  expect_verdict(blas_nrm2 ${case} "absent a negative stride gives (${stride_gives})" ${real})
  expect_verdict(blas_f2c ${case} "absent sdot returns a float" ${real})
endfunction()
expect_sound_blas(reference blas/libblas.so.3 "BLAS .*libblas.so.3.[0-9]" "the true norm")
expect_sound_blas(blis blis-serial/libblis.so.4 "BLIS [0-9]" "the true norm")
expect_sound_blas(openblas openblas-serial/libblas.so.3 "OpenBLAS 0.[0-9]" "zero|the true norm")
