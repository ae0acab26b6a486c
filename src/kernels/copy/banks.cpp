#include "copy/banks.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "copy/arithmetic.hpp"
#include "copy/tiled.hpp"

namespace gpuprobe::detail {
namespace {

constexpr int kWarp = 32;
constexpr int kSamples = 3;

struct Dealing {
  int least_element;  // the sizes for which it is worth a try
  int most_element;
  int sectors;  // of one piece, that neighbouring threads write
  int spread_bits;
  int swap_mask;
};

// Wider writes come first, and win a tie.
constexpr Dealing kDealings[] = {
    {2, 16, 16, 0, 0},      {1, 2, 8, 0, 0}, {2, 2, 8, 1, 0}, {1, 1, 8, 0, kOffsets},
    {1, 1, 8, 2, kOffsets}, {1, 1, 4, 0, 0}, {1, 1, 4, 1, 0}, {1, 1, 4, 2, 0},
};

// The first changes nothing, which spares the kernel some work.
constexpr int kSwizzleShifts[] = {16, 3, 4, 5, 6, 7, 8, 9, 10};

// The different words that one read by a warp touches. A word is a bank wide, or an element.
struct Read {
  std::array<std::uint32_t, kWarp> offsets;
  int count;
};

void apply(Tile& tile, const Dealing& dealing) {
  const std::int64_t groups = ceil_div(tile.piece_sectors, dealing.sectors);
  tile.across = make_small_divisor(kSector / kChunk * ceil_div(tile.piece_sectors, groups));
  tile.write_slots = static_cast<int>(groups * tile.across.value) * tile.pieces.count;
  tile.spread_bits = dealing.spread_bits;
  tile.swap_mask = dealing.swap_mask;
}

Read sample_read(const Tile& tile, const Chain& chain, int element_bits, int word_bits,
                 int sample) {
  const int lanes = kLine >> word_bits;
  Read read{};
  std::array<std::uint32_t, 61> seen;  // by hash: a repeat that it misses only blurs the estimate
  seen.fill(1);
  for (int lane = 0; lane < lanes; ++lane) {
    auto chunk = static_cast<std::uint32_t>(3 * sample * lanes + lane);
    const auto turn = static_cast<int>(turn_of_slot(tile, chunk));
    const Offset piece = locate(tile.pieces, piece_at_turn(tile, turn));
    const auto at = kChunk * chunk + static_cast<std::uint32_t>(-piece.global & (kSector - 1));
    const Offset within =
        locate(tile.elements, (at >> element_bits) + (lane & tile.swap_mask) + sample, chain, {});
    const std::uint32_t offset = (piece.shared + within.shared) >> word_bits << word_bits;
    if (std::exchange(seen[offset % seen.size()], offset) != offset)
      read.offsets[read.count++] = offset;
  }
  return read;
}

// A read takes as many passes as the most words that it wants from one bank.
int passes(const Read& read, const Swizzle& swizzle, int word_bits) {
  std::array<std::uint8_t, kWarp> words{};
  int most = 0;
  for (int i = 0; i < read.count; ++i) {
    most = std::max<int>(most, ++words[swizzled(swizzle, read.offsets[i]) % kLine >> word_bits]);
  }
  return most;
}

}  // namespace

void deal_out(CopyPlan& plan, std::int64_t tries) {
  Tile& tile = plan.tile;
  const int element = plan.element;
  const int element_bits = log2_ceil(element);
  const int word_bits = std::max(element_bits, 2);
  Tile tried = tile;
  int least = INT32_MAX;
  for (const Dealing& dealing : kDealings) {
    if (element < dealing.least_element || element > dealing.most_element) continue;
    if (tries-- == 0) return;
    apply(tried, dealing);
    if (kSamples * tried.write_slots >= least) continue;
    Read reads[kSamples];
    for (int s = 0; s < kSamples; ++s)
      reads[s] = sample_read(tried, plan.chain, element_bits, word_bits, s);
    for (const int shift : kSwizzleShifts) {
      tried.swizzle = {shift, ((kLine - kChunk) & 0xFFFFU >> shift) * 0x10001};
      int cost = kSamples * tried.write_slots;
      for (int s = 0; s < kSamples && cost < least; ++s) {
        cost += (passes(reads[s], tried.swizzle, word_bits) - 1) * tried.write_slots;
      }
      if (cost >= least) continue;
      least = cost;
      tile = tried;
    }
  }
}

}  // namespace gpuprobe::detail
