#pragma once

#include "tests/console/emulator.hpp"

namespace sconce::test {

/// Beetle PCE Fast, through libretro. There can be one at a time.
class Beetle final : public Emulator {
 public:
  explicit Beetle(const Path& rom);
  ~Beetle() override;

  const Image& frame(Pad pad) override;
  /// A word of work RAM, by its address.
  int word_at(int address) const;

 private:
  void* library_;
};

}  // namespace sconce::test
