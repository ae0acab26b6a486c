// What the threads of the copy kernels are made of. Their code is valid C++ too, so that tests run
// it without a GPU.
#pragma once

#include <cstdint>
#include <type_traits>

#include "copy/launch.hpp"

#ifdef __CUDACC__
#include <cuda_pipeline_primitives.h>
#define GPUPROBE_THREAD __device__ __forceinline__
#define GPUPROBE_UNROLL _Pragma("unroll")
#define GPUPROBE_NO_UNROLL _Pragma("unroll 1")
#else
#define GPUPROBE_THREAD inline
#define GPUPROBE_UNROLL
#define GPUPROBE_NO_UNROLL
#endif

namespace gpuprobe::detail {

struct alignas(kChunk) Chunk {
  std::uint32_t words[4];
};

template <int kBytes>
using Element = std::conditional_t<
    kBytes == 1, std::uint8_t,
    std::conditional_t<kBytes == 2, std::uint16_t,
                       std::conditional_t<kBytes == 4, std::uint32_t,
                                          std::conditional_t<kBytes == 8, std::uint64_t, Chunk>>>>;

/// Calls visit(std::integral_constant<int, bytes>) for one of the five element sizes.
template <class Visit>
auto with_element_size(int bytes, Visit visit) {
  if (bytes == 1) return visit(std::integral_constant<int, 1>());
  if (bytes == 2) return visit(std::integral_constant<int, 2>());
  if (bytes == 4) return visit(std::integral_constant<int, 4>());
  if (bytes == 8) return visit(std::integral_constant<int, 8>());
  return visit(std::integral_constant<int, 16>());
}

template <class T>
GPUPROBE_THREAD T load(const char* address) {
  return *reinterpret_cast<const T*>(address);
}

template <class T>
GPUPROBE_THREAD void store(char* address, const T& value) {
  *reinterpret_cast<T*>(address) = value;
}

/// For an address that was kept in shared memory, of which the compiler cannot tell what it names.
template <class T>
GPUPROBE_THREAD void store_global(char* address, const T& value) {
#ifdef __CUDA_ARCH__
  __builtin_assume(__isGlobal(address));
#endif
  store(address, value);
}

GPUPROBE_THREAD void start_chunk_copy(char* shared, const char* global) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800 && __CUDACC_VER_MAJOR__ >= 12
  // Fetching whole lines into the L2 cache serves the neighbouring tile too.
  const auto target = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16;" ::"r"(target), "l"(global)
               : "memory");
#elif defined(__CUDACC__)
  __pipeline_memcpy_async(shared, global, kChunk);
#else
  store(shared, load<Chunk>(global));
#endif
}

GPUPROBE_THREAD int low_bits(const char* address, int mask) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(address) & mask);
}

/// Returns number % divisor, and leaves the quotient in `number`.
GPUPROBE_THREAD std::uint32_t divide(std::uint32_t& number, const Divisor& divisor) {
  const auto high = static_cast<std::uint32_t>(std::uint64_t{number} * divisor.multiplier >> 32);
  const std::uint32_t quotient = (high + number) >> divisor.shift;
  const std::uint32_t remainder = number - quotient * divisor.value;
  number = quotient;
  return remainder;
}

GPUPROBE_THREAD std::uint32_t divide(std::uint32_t& number, const SmallDivisor& divisor) {
  const auto quotient =
      static_cast<std::uint32_t>(std::uint64_t{number + 1} * divisor.reciprocal >> 32);
  const std::uint32_t remainder = number + quotient * divisor.negated;
  number = quotient;
  return remainder;
}

/// Where an index of the chained axis lies in the input, in bytes.
GPUPROBE_THREAD std::int64_t follow(const Chain& chain, std::uint32_t index) {
  std::int64_t offset = 0;
  GPUPROBE_UNROLL
  for (int k = 0; k < kCopyAxes; ++k) {
    const Chain::Link& link = chain.links[k];
    if (k + 1 == chain.nlinks) return offset + index * link.from_stride;
    offset += divide(index, link.extent) * link.from_stride;
  }
  return offset;
}

template <class Integer>
GPUPROBE_THREAD int at_most(Integer value, int limit) {
  return value < limit ? static_cast<int>(value) : limit;
}

}  // namespace gpuprobe::detail
