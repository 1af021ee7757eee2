#include "core/pipeline/guess_grid.hpp"

namespace sconce {
namespace {

constexpr int smallest_frame = 8;

/// One direction of a picture. A large one is judged by its top-left part.
struct Axis {
  const Image& image;
  bool across = true;

  int length() const { return across ? image.size().width : image.size().height; }
  int sampled_length() const { return std::min(length(), 1024); }
  int sampled_breadth() const { return std::min(across ? image.size().height : image.size().width, 512); }
  Rgba at(int along, int side) const {
    const Rgba color = image[across ? Point{along, side} : Point{side, along}];
    return color.visible() ? color : Rgba{};
  }

  /// Whether a plain line, `spacing` thick, follows each frame of `size` but the last.
  bool has_gutters(int size, int spacing) const {
    if (length() < 2 * size + spacing || (length() + spacing) % (size + spacing) != 0) return false;
    for (int along = size; along < sampled_length(); ++along) {
      if (along % (size + spacing) < size) continue;
      for (int side = 0; side < sampled_breadth(); ++side) {
        if (at(along, side) != at(size, 0)) return false;
      }
    }
    return true;
  }

  /// From 0 to 1: how much the art looks like itself moved by `shift`.
  double likeness(int shift) const {
    double alike = 0;
    double compared = 1;
    for (int along = 0; along + shift < sampled_length(); ++along) {
      for (int side = 0; side < sampled_breadth(); ++side) {
        const Rgba a = at(along, side);
        const Rgba b = at(along + shift, side);
        if (a.a == 0 && b.a == 0) continue;
        compared += 2;
        alike += int{a.a != 0 && b.a != 0} + int{a == b};
      }
    }
    return alike / compared;
  }

  /// The shortest even division at which the art repeats much better than at half that shift, or 0.
  int period() const {
    std::vector<std::pair<double, int>> scores{{0.03, 0}};
    for (int size = smallest_frame; size <= std::min(length() / 2, 256); ++size) {
      if (length() % size == 0) scores.emplace_back(likeness(size) - likeness(size / 2), size);
    }
    // Every second frame of a walk is often the best match, so a part of the best shift may be the frame.
    const auto best = std::ranges::max(scores);
    for (const auto& [score, size] : scores) {
      if (size != 0 && best.second != 0 && best.second % size == 0 && score > best.first * 0.4) return size;
    }
    return 0;
  }
};

}  // namespace

FrameGrid guess_frame_grid(const Picture& picture) {
  const Axis across{picture.colors, true};
  const Axis down{picture.colors, false};
  const Size size = picture.size();
  for (const int side : {16, 8, 24, 32, 48, 64}) {
    for (const int spacing : {1, 2}) {
      const auto fits = [&](const Axis& axis) { return axis.length() == side || axis.has_gutters(side, spacing); };
      if (size != Size{side, side} && fits(across) && fits(down)) return {.size = {side, side}, .spacing = spacing};
    }
  }
  Size frame{across.period(), down.period()};
  if (frame == Size{}) {
    const int shorter = std::min(size.width, size.height);
    const bool is_strip = size.width % shorter == 0 && size.height % shorter == 0 && shorter <= 64;
    if (is_strip) return {.size = {shorter, shorter}};
    return {.size = size.width % 16 == 0 && size.height % 16 == 0 ? Size{16, 16} : size};
  }
  // Where only one direction repeats, frames are most often square.
  if (frame.width == 0)
    frame.width = size.width % frame.height == 0 && size.width > 2 * frame.height ? frame.height : size.width;
  if (frame.height == 0)
    frame.height = size.height % frame.width == 0 && size.height > 2 * frame.width ? frame.width : size.height;
  return {.size = frame};
}

}  // namespace sconce
