#include "core/base/parallel.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "core/base/geometry.hpp"

namespace sconce {

int threads_for(std::int64_t pixels) {
  // Starting a thread takes about as long as lighting 200,000 pixels.
  constexpr std::int64_t pixels_for_a_thread = 500'000;
  static const std::int64_t cores = std::max(1U, std::thread::hardware_concurrency());
  return static_cast<int>(std::clamp<std::int64_t>(pixels / pixels_for_a_thread, 1, cores));
}

void for_each_strip(int rows, int strip_rows, int threads, const std::function<void(Strip)>& work) {
  const int count = ceil_div(rows, strip_rows);
  std::atomic<int> next = 0;
  const auto take_strips = [&](int worker) {
    for (int strip = next++; strip < count; strip = next++)
      work({strip * strip_rows, std::min(rows, (strip + 1) * strip_rows), worker});
  };
  // These wait for their threads when they are destroyed, so nothing outlives an exception.
  std::vector<std::future<void>> others;
  for (int worker = 1; worker < std::min(threads, count); ++worker)
    others.push_back(std::async(std::launch::async | std::launch::deferred, take_strips, worker));
  take_strips(0);
  for (auto& other : others) other.get();
}

}  // namespace sconce
