#include "copy/tile_plan.hpp"

#include <algorithm>
#include <cstdlib>

#include "copy/arithmetic.hpp"
#include "copy/banks.hpp"
#include "copy/box.hpp"
#include "copy/chain.hpp"
#include "copy/tiled.hpp"

namespace gpuprobe::detail {
namespace {

constexpr int kSharedBytes = 48 * 1024;  // what any GPU gives a block unasked

// A Row counts chunks in 32 bits.
constexpr std::int64_t kFarthestRow = std::int64_t{kChunk} << 30;

struct Target {
  int box_bytes;
  int piece_bytes;
  std::optional<int> chained_past = {};  // the bytes of a row whose axes stay out of the chain
};

// In order of worth, since a small array has time for only the first few.
constexpr Target kTargets[] = {{16384, 256}, {24576, 128, 128}, {24576, 1024}, {32768, 256, 32},
                               {32768, 128}, {8192, 512},       {8192, 2048},  {24576, 256, 512},
                               {32768, 256}, {16384, 2048},     {32768, 1024}, {32768, 128, 512}};

int loaded_length(const CopyAxis& axis) { return axis.length + axis.halo; }

// Smaller boxes are left to the direct kernel, which does well on runs that both arrays share.
bool is_worth_tiling(const CopyPlan& plan, const Box& box) {
  const auto fills_chunk = [](const CopyAxis* last, Side side) {
    return last != nullptr && last->*side * last->length >= kChunk;
  };
  return fills_chunk(box.last_in_row, kInput) && fills_chunk(box.last_in_piece, kOutput) &&
         box.bytes >= (starts_with_run(plan) ? 4096 : 1024);
}

// How far apart the box's rows can lie in the input.
std::int64_t input_reach(const CopyPlan& plan) {
  std::int64_t bytes = 0;
  for (int a = 0; a < plan.ndim; ++a)
    bytes += std::abs(plan.axes[a].from_stride) * (loaded_length(plan.axes[a]) - 1);
  for (int k = 0; k < plan.chain.nlinks; ++k)
    bytes += std::abs(plan.chain.links[k].from_stride) * plan.chain.links[k].extent.value;
  return bytes;
}

// The alignment, up to a sector, of the address at which any row or piece starts.
int start_alignment(const CopyPlan& plan, const char* base, Side side, bool CopyAxis::*in_run) {
  std::uint64_t bits = reinterpret_cast<std::uintptr_t>(base);
  for (int a = 0; a < plan.ndim; ++a) {
    const CopyAxis& axis = plan.axes[a];
    if (!(axis.*in_run)) {
      bits |= axis.*side;
    } else if (is_cut(axis)) {
      bits |= axis.*side * axis.length | axis.*side * axis.halo;
    }
  }
  for (int k = 0; k < plan.chain.nlinks && side == kInput; ++k)
    bits |= plan.chain.links[k].from_stride;
  return alignment(bits, kSector);
}

// Gives the pieces a halo if they would share sectors with the next tile's and it at most doubles
// the box. Returns how many sectors a block then shares with others, for each of its pieces.
double plan_pieces(CopyPlan& plan, CopyAxis& last) {
  Tile& tile = plan.tile;
  const int aligned = start_alignment(plan, plan.to, kOutput, &CopyAxis::in_piece);
  const int ends_aligned = alignment(aligned | last.to_stride * last.extent, kSector);
  const int halo = static_cast<int>(ceil_div(kSector - aligned, last.to_stride));
  tile.piece_bytes = static_cast<int>(last.to_stride * last.length);
  tile.ragged = ends_aligned < grain(plan.element);
  if (halo > 0 && is_cut(last) && halo <= last.length) {
    last.halo = halo;
    tile.skew_mask = kSector - 1;
  }
  tile.period =
      make_small_divisor(last.to_stride / plan.element * (last.chained ? loaded_length(last) : 1));
  const bool all_shared = halo > 0 && last.halo == 0;
  tile.piece_sectors =
      static_cast<int>(ceil_div(tile.piece_bytes + (all_shared ? kSector - aligned : 0), kSector));
  if (ends_aligned == kSector) return 0;
  return all_shared ? 1 : 1 / static_cast<double>(ceil_div(last.extent, last.length));
}

void add_digit(TileWalk& walk, const CopyAxis& axis, Side side, int shared_stride) {
  walk.digits[walk.ndigits++] = {axis.*side, shared_stride,
                                 make_small_divisor(loaded_length(axis))};
  walk.count *= loaded_length(axis);
}

// Gives each axis a stride in shared memory that equals its stride in the input modulo a chunk,
// and keeps rows far enough apart that none shares a chunk. Returns the bytes that the box takes.
int lay_out_box(CopyPlan& plan, const CopyAxis& last_in_row) {
  Tile& tile = plan.tile;
  const int gap =
      kChunk - std::min(kChunk, start_alignment(plan, plan.from, kInput, &CopyAxis::in_row));
  int span = static_cast<int>(last_in_row.from_stride) * loaded_length(last_in_row);
  tile.row_chunks = make_small_divisor(ceil_div(span + gap, kChunk));
  tile.rows.count = tile.pieces.count = 1;
  // Axes come in the output's order, in which one that is cut is the last of the rows' digits and
  // of the elements'. Pieces are counted in the input's order, for the same reason.
  for (int a = 0; a < plan.ndim; ++a) {
    const CopyAxis& axis = plan.axes[a];
    if (axis.length == 1) continue;
    int stride = static_cast<int>(axis.from_stride);
    if (!axis.in_row) {
      stride = span + gap + static_cast<int>((axis.from_stride - span - gap) & (kChunk - 1));
      span += stride * (loaded_length(axis) - 1) + (axis.chained ? kChunk : 0);
      add_digit(tile.rows, axis, kInput, stride);
    }
    add_digit(axis.in_piece ? tile.elements : tile.pieces, axis, kOutput, stride);
  }
  tile.period_stride = tile.elements.digits[tile.elements.ndigits - 1].shared_stride;
  std::sort(tile.pieces.digits, tile.pieces.digits + tile.pieces.ndigits,
            [](const auto& a, const auto& b) { return a.shared_stride < b.shared_stride; });
  tile.elements.count =
      static_cast<int>(tile.period.value) + grain(plan.element) / plan.element - 1;
  tile.turns = make_small_divisor(tile.pieces.count);
  return round_up(span + gap, kLine);
}

void lay_out_tables(Tile& tile, int box) {
  tile.place_at = box;
  tile.start_at = tile.place_at + static_cast<int>(sizeof(TilePlace));
  tile.pieces_at = tile.start_at + round_up(sizeof(ChainStart), kChunk);
  tile.offsets_at = tile.pieces_at + tile.pieces.count * static_cast<int>(sizeof(Piece));
  tile.rows_at =
      tile.offsets_at + round_up(tile.elements.count, kOffsets) * static_cast<int>(sizeof(Offsets));
  tile.bytes = tile.rows_at + tile.rows.count * static_cast<int>(sizeof(Row));
}

// Time for a byte, apart from what every box costs alike. The weights are fitted to sweeps of
// boxes over thousands of transposes on an H100. Work that threads do counts for more with small
// elements, and a shared sector for more in a large box.
double estimate_cost(const CopyPlan& plan, double shared_sectors) {
  const Tile& tile = plan.tile;
  double bytes = plan.element;  // that a block moves, on average
  for (int a = 0; a < plan.ndim; ++a) {
    const CopyAxis& axis = plan.axes[a];
    bytes *= static_cast<double>(axis.extent) / static_cast<double>(count_tiles(axis));
  }
  const double per_piece = 1.4 + shared_sectors * (52 + bytes / 1250);
  // With up to three axes, the time to place a box does not show.
  const double set_up = 25 * std::max(0, plan.ndim + 2 * plan.chain.nlinks - 3);
  const double per_block = set_up + 0.128 * tile.bytes / plan.element + 3.3 * tile.rows.count +
                           per_piece * tile.pieces.count +
                           0.54 * tile.elements.count * plan.chain.nlinks;
  return per_block / bytes + 0.027 * tile.bytes / 32768;
}

// Lays out the box that comes nearest to the target and fits in shared memory, and returns its
// cost.
std::optional<double> plan_target(CopyPlan& tiled, const CopyPlan& plan, const Target& target) {
  for (int bytes = target.box_bytes;; bytes -= bytes / 4) {
    tiled = plan;
    const Box box = shape_box(tiled, bytes, std::min(target.piece_bytes, bytes / 4));
    if (!is_worth_tiling(tiled, box)) return std::nullopt;
    if (tiled.chain.nlinks != 0 && !box.last_in_piece->chained) return std::nullopt;
    const double shared_sectors = plan_pieces(tiled, *box.last_in_piece);
    if (input_reach(tiled) > kFarthestRow) return std::nullopt;
    lay_out_tables(tiled.tile, lay_out_box(tiled, *box.last_in_row));
    if (tiled.tile.bytes <= kSharedBytes) return estimate_cost(tiled, shared_sectors);
  }
}

// Few large boxes fit on a multiprocessor, so each needs more threads to keep it busy. On a small
// box, more would mostly repeat the block's set-up, which counts most beside small elements.
int count_threads(const Tile& tile, int element) {
  constexpr int kStep = 128;
  constexpr int kBytesPerThread = 128;
  const int fewest = element < 4 ? 128 : 192;
  return std::clamp(round_up(kStep / 2 + tile.bytes / kBytesPerThread, kStep), fewest,
                    kMostTileThreads);
}

// Blocks that run together should be neighbours in the output, unless the input's run is far
// shorter.
void order_blocks(CopyPlan& plan) {
  const auto reach = [](const CopyAxis& axis) {
    const auto in_output = static_cast<double>(axis.to_stride);
    const double in_input = 64 * static_cast<double>(std::abs(axis.from_stride));
    return (axis.chained ? in_output : std::min(in_input, in_output)) *
           static_cast<double>(axis.extent);
  };
  std::sort(plan.axes, plan.axes + plan.ndim,
            [&](const CopyAxis& a, const CopyAxis& b) { return reach(a) < reach(b); });
}

// Short, misaligned rows share many of their lines with the next tile in the input. If that would
// run so much later that they have left the cache, its axis goes first.
void keep_shared_lines_cached(CopyPlan& plan) {
  constexpr std::int64_t kCachedTiles = 256;
  constexpr std::uint32_t kShortRowChunks = 32;
  if (plan.tile.row_chunks.value > kShortRowChunks ||
      start_alignment(plan, plan.from, kInput, &CopyAxis::in_row) == kSector)
    return;
  std::int64_t tiles_between = 1;
  for (CopyAxis* axis = plan.axes; axis != plan.axes + plan.ndim; ++axis) {
    if (axis->in_row && is_cut(*axis)) {
      if (tiles_between > std::max(kCachedTiles, count_tiles(*axis)))
        std::rotate(plan.axes, axis, axis + 1);
      return;
    }
    tiles_between *= count_tiles(*axis);
  }
}

}  // namespace

std::optional<CopyPlan> plan_tiled(const CopyPlan& plan, std::int64_t tries) {
  std::optional<CopyPlan> best;
  double least = 0;
  std::int64_t tried = 0;
  for (const Target& target : kTargets) {
    if (tried >= tries && best) break;
    const std::optional<CopyPlan> axes =
        target.chained_past ? chain_axes(plan, *target.chained_past) : plan;
    if (!axes) continue;
    ++tried;
    CopyPlan tiled;
    const std::optional<double> cost = plan_target(tiled, *axes, target);
    if (!cost || (best && *cost >= least)) continue;
    least = *cost;
    best = tiled;
  }
  if (!best) return std::nullopt;
  best->method = CopyMethod::tiled;
  best->tile.threads = count_threads(best->tile, best->element);
  deal_out(*best, tries);
  order_blocks(*best);
  keep_shared_lines_cached(*best);
  return best;
}

}  // namespace gpuprobe::detail
