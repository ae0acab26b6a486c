#include "copy/plan.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "copy/arithmetic.hpp"
#include "copy/box.hpp"
#include "copy/chain.hpp"
#include "copy/tile_plan.hpp"
#include "core/validate.hpp"

namespace gpuprobe::detail {
namespace {

static_assert(kCopyAxes == kMaxDims);

// The direct kernel's tile takes this many doublings along the output before any along the input.
constexpr int kDirectOutputBits = 6;

// On an H100 the linear kernel wins where this much output comes from runs of this many bytes.
constexpr int kLinearWindow = 3072;
constexpr int kLinearRun = 256;

// Takes the axes longer than 1, each turned to run forwards in the output, finest there first.
void collect_axes(CopyPlan& plan, const Array& from, const Array& to, const Dims& roll) {
  for (int a = 0; a < to.ndim(); ++a) {
    CopyAxis axis{};
    axis.extent = to.shape()[a];
    if (axis.extent == 1) continue;
    axis.length = 1;
    axis.from_stride = from.strides()[a] * plan.element;
    axis.to_stride = to.strides()[a] * plan.element;
    axis.roll = roll.empty() ? 0 : roll[a];
    if (axis.to_stride < 0) {
      plan.from += (axis.extent - 1) * axis.from_stride;
      plan.to += (axis.extent - 1) * axis.to_stride;
      axis.from_stride = -axis.from_stride;
      axis.to_stride = -axis.to_stride;
      axis.roll = (axis.extent - axis.roll) % axis.extent;
    }
    int at = plan.ndim++;
    for (; at > 0 && plan.axes[at - 1].to_stride > axis.to_stride; --at) {
      plan.axes[at] = plan.axes[at - 1];
    }
    plan.axes[at] = axis;
  }
}

void remove_axis(CopyPlan& plan, int a) {
  std::copy(plan.axes + a + 1, plan.axes + plan.ndim, plan.axes + a);
  --plan.ndim;
}

// Joins neighbours that both arrays walk as one axis.
void merge_axes(CopyPlan& plan) {
  for (int a = plan.ndim - 1; a > 0; --a) {
    CopyAxis& inner = plan.axes[a - 1];
    const CopyAxis& outer = plan.axes[a];
    if (inner.roll != 0 || outer.from_stride != inner.from_stride * inner.extent ||
        outer.to_stride != inner.to_stride * inner.extent) {
      continue;
    }
    inner.roll = outer.roll * inner.extent;
    inner.extent *= outer.extent;
    remove_axis(plan, a);
  }
}

// The low bits set in any address at which a row along `along` starts.
std::uint64_t row_address_bits(const CopyPlan& plan, const char* base,
                               std::int64_t CopyAxis::*stride, int along) {
  auto bits = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(base));
  for (int a = 0; a < plan.ndim; ++a) {
    if (a != along) bits |= plan.axes[a].*stride;
  }
  return bits;
}

// Moves a run that is contiguous on both sides in the widest pieces that its alignment allows.
void widen_element(CopyPlan& plan) {
  if (!starts_with_run(plan)) return;
  CopyAxis& run = plan.axes[0];
  const std::uint64_t bits = row_address_bits(plan, plan.from, &CopyAxis::from_stride, 0) |
                             row_address_bits(plan, plan.to, &CopyAxis::to_stride, 0) |
                             run.extent * plan.element | run.roll * plan.element;
  const int width = alignment(bits, kChunk);
  run.extent /= width / plan.element;
  run.roll /= width / plan.element;
  run.from_stride = run.to_stride = plan.element = width;
  if (run.extent == 1) remove_axis(plan, 0);
}

// The axis along which to enlarge the tile: of those that still need more than `room` tiles, the
// one with the smallest `stride`. If there is none, the one that needs most.
int axis_to_grow(const CopyPlan& plan, std::int64_t CopyAxis::*stride, int room) {
  const auto rank = [&](const CopyAxis& axis) {
    const std::int64_t tiles = count_tiles(axis);
    return std::pair(-std::min<std::int64_t>(tiles, room + 1), std::abs(axis.*stride));
  };
  const auto before = [&](const CopyAxis& a, const CopyAxis& b) { return rank(a) < rank(b); };
  return static_cast<int>(std::min_element(plan.axes, plan.axes + plan.ndim, before) - plan.axes);
}

// Grows the block's tile along the output's finest axes, then the input's, so that both sides use
// whole cache lines.
void plan_direct(CopyPlan& plan) {
  plan.method = CopyMethod::direct;
  for (int bit = 0; bit < log2_ceil(kDirectThreads); ++bit) {
    const auto stride = bit < kDirectOutputBits ? &CopyAxis::to_stride : &CopyAxis::from_stride;
    CopyAxis& axis = plan.axes[axis_to_grow(plan, stride, 1)];
    ++axis.thread_bits;
    axis.length *= 2;
  }
  const int items = direct_items(plan.element);
  plan.item_axis = axis_to_grow(plan, &CopyAxis::from_stride, items / 2);
  plan.axes[plan.item_axis].length *= items;
}

// How long the runs of the input are that a stretch of the output is made of.
std::int64_t input_run(const CopyPlan& plan, int output_bytes) {
  std::int64_t run = plan.element;
  const CopyAxis* const end = plan.axes + plan.ndim;
  for (;;) {
    const CopyAxis* axis =
        std::find_if(plan.axes, end, [&](const CopyAxis& a) { return a.from_stride == run; });
    if (axis == end) return run;
    const std::int64_t length = ceil_div(output_bytes, axis->to_stride);
    if (length < axis->extent) return run * length;
    run *= axis->extent;
  }
}

// Shared memory gains nothing if a block that writes a dense output in order reads whole lines.
std::optional<CopyPlan> plan_linear(const CopyPlan& plan) {
  if (plan.element < kLeastLinearElement || plan.axes[0].to_stride != plan.element ||
      input_run(plan, kLinearWindow) < kLinearRun)
    return std::nullopt;
  std::optional<CopyPlan> linear = chain_axes(plan, 0);
  if (!linear || linear->ndim > 1) return std::nullopt;
  linear->method = CopyMethod::linear;
  linear->axes[0].length = kLinearThreads * kLinearBytes / plan.element;
  return linear;
}

std::optional<CopyPlan> plan_faster_than_direct(const CopyPlan& plan, const Array& from,
                                                std::int64_t tries) {
  const auto is_rolled = [](const CopyAxis& axis) { return axis.roll != 0; };
  if (std::any_of(plan.axes, plan.axes + plan.ndim, is_rolled)) return std::nullopt;
  if (std::optional<CopyPlan> linear = plan_linear(plan)) return linear;
  std::optional<CopyPlan> tiled = plan_tiled(plan, tries);
  if (tiled) {
    const ByteRange readable = span(from);
    tiled->tile.from_first = reinterpret_cast<const char*>(readable.first);
    tiled->tile.from_end = reinterpret_cast<const char*>(readable.end);
  }
  return tiled;
}

void count_blocks(CopyPlan& plan) {
  std::int64_t blocks = 1;
  for (int a = 0; a < plan.ndim; ++a) {
    CopyAxis& axis = plan.axes[a];
    const std::int64_t tiles = count_tiles(axis);
    blocks *= tiles;
    if (blocks > std::numeric_limits<std::int32_t>::max()) {
      throw Error("the array is too large to copy in one launch: pass it in parts");
    }
    axis.tiles = make_divisor(tiles);
  }
  plan.blocks = static_cast<std::uint32_t>(blocks);
}

}  // namespace

CopyPlan plan_copy(const Array& from, const Array& to, const Dims& roll,
                   std::int64_t bytes_per_try) {
  CopyPlan plan{};
  plan.element = static_cast<int>(size_of(to.dtype()));
  plan.from = static_cast<const char*>(from.data());
  plan.to = static_cast<char*>(to.data());
  collect_axes(plan, from, to, roll);
  merge_axes(plan);
  if (plan.ndim == 0 || (plan.ndim == 1 && starts_with_run(plan) && plan.axes[0].roll == 0)) {
    plan.method = CopyMethod::contiguous;
    return plan;
  }
  const std::int64_t tries = 1 + to.size() * plan.element / bytes_per_try;
  widen_element(plan);
  if (const std::optional<CopyPlan> faster = plan_faster_than_direct(plan, from, tries)) {
    plan = *faster;
  } else {
    plan_direct(plan);
  }
  count_blocks(plan);
  return plan;
}

}  // namespace gpuprobe::detail
