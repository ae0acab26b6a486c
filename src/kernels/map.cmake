target_sources(
  gpuprobe_kernels
  PRIVATE map.cpp map_fill.cpp map_operands.cpp map_plan.cpp map_source.cpp
)
