gpuprobe_add_probe(
  cudnn_attention_stride
  SOURCES cudnn_attention.cpp
  MACRO CUDNN_ATTENTION_STRIDE_DODGY
  LIBRARY cudnn
  FUNCTIONS cudnnBackendExecute
  HARM wrong-result
  SUMMARY "Fused attention misreads rows that are not a multiple of 16 bytes apart"
  FIX "Pad the rows to a multiple of 16 bytes."
  LINK_LIBRARIES CUDA::cudnn CUDA::cudart
  REQUIRES_GPU
  PYTHON
    torch rare "F.scaled_dot_product_attention(q, k, v)"
      "misreads a slice such as v[..., :64] of 68"
      "F.scaled_dot_product_attention(q.contiguous(), k.contiguous(), v.contiguous())"
)
