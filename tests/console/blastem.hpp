#pragma once

#include "tests/console/emulator.hpp"

namespace sconce::test {

/// BlastEm, in a process of its own with no display.
class BlastEm final : public Emulator {
 public:
  explicit BlastEm(const Path& rom);
  ~BlastEm() override;

  const Image& frame(Pad pad) override;

  /// Of the picture: 320 or 256.
  int width = 320;

 private:
  void receive();

  int process_ = 0;
  int link_ = -1;
  /// Blue, green, red and a spare byte.
  Image received_;
  Image picture_;
};

}  // namespace sconce::test
