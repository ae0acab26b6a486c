#include "copy/chain.hpp"

#include <algorithm>
#include <cstdlib>

#include "copy/arithmetic.hpp"

namespace gpuprobe::detail {
namespace {

// A piece is hardly worth ending before this many bytes.
constexpr int kShortestPiece = 128;

}  // namespace

std::optional<CopyPlan> chain_axes(const CopyPlan& plan, int row_bytes) {
  const auto is_free = [&](int a) { return std::abs(plan.axes[a].from_stride) >= row_bytes; };
  int first = 0;
  for (int a = 0; a < plan.ndim && plan.axes[a].to_stride <= kShortestPiece; ++a) {
    if (!is_free(a)) first = a + 1;
  }
  CopyPlan chained = plan;
  Chain& chain = chained.chain;
  std::int64_t extent = 1;
  int end = first;
  for (; end < plan.ndim && is_free(end); ++end) {
    const CopyAxis& axis = plan.axes[end];
    if (axis.to_stride != plan.axes[first].to_stride * extent ||
        axis.extent > kLongestChain / extent)
      break;
    chain.links[chain.nlinks++] = {axis.from_stride, make_divisor(axis.extent)};
    extent *= axis.extent;
  }
  if (chain.nlinks < 2) return std::nullopt;
  CopyAxis& axis = chained.axes[first];
  axis.extent = extent;
  axis.from_stride = 0;
  axis.chained = true;
  std::copy(plan.axes + end, plan.axes + plan.ndim, &axis + 1);
  chained.ndim -= chain.nlinks - 1;
  return chained;
}

}  // namespace gpuprobe::detail
