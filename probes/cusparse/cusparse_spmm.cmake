gpuprobe_add_probe(
  cusparse_spmm
  SOURCES cusparse_spmm.cpp
  MACRO CUSPARSE_SPMM_DODGY
  LIBRARY cusparse
  FUNCTIONS cusparseSpMM
  HARM wrong-result
  SUMMARY "SpMM gives a wrong product past 1,048,560 column-major columns"
  FIX "Multiply at most 1,048,560 dense columns in one call."
  FIXED_IN "cuSPARSE 12.7.9"
  LINK_LIBRARIES CUDA::cusparse CUDA::cudart
  REQUIRES_GPU
  PYTHON
    torch rare "torch.sparse.mm(a, b)"
      "gives zeros for a COO a and a transposed b of over 1048560 columns"
      "torch.cat([torch.sparse.mm(a, part) for part in b.split(1048560, 1)], 1)"
)
