#pragma once

#include <cstdint>
#include <functional>

namespace sconce {

/// The rows from `top` up to `bottom`.
struct Strip {
  int top = 0;
  int bottom = 0;
  /// Which thread has it, from 0. No two strips with the same worker run at once, so each can have its own scratch.
  int worker = 0;
};

/// How many threads repay the cost of starting them, for work about as heavy as lighting this many pixels.
/// From 1 to the number of cores.
int threads_for(std::int64_t pixels);

/// Cuts `rows` into strips `strip_rows` high and calls `work` on each, in any order, on up to `threads` threads of
/// which the caller's is one. It returns when all are done, and throws whatever `work` threw.
void for_each_strip(int rows, int strip_rows, int threads, const std::function<void(Strip)>& work);

}  // namespace sconce
