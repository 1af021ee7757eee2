#pragma once

#include <any>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>

#include "core/base/geometry.hpp"

namespace sconce {

/// Keeps prepared results until what they were made from changes. Nothing is ever invalidated by hand.
class Memo {
 public:
  /// Names one result: its kind (a string literal), the id of its owner, and which part of the owner.
  using Slot = std::tuple<std::string_view, std::string, Point>;

  /// The result of `make()`, which runs only if `inputs` differ from those of the last call for this slot.
  template <class Inputs, class Make>
  auto get(const Slot& slot, const Inputs& inputs, Make make) -> std::shared_ptr<const decltype(make())> {
    using Result = decltype(make());
    if (const auto found = entries_.find(slot); found != entries_.end()) {
      const Inputs* old = std::any_cast<Inputs>(&found->second.inputs);
      if (old != nullptr && *old == inputs) {
        found->second.last_use = ++clock_;
        return std::static_pointer_cast<const Result>(found->second.result);
      }
    }
    auto result = std::make_shared<const Result>(make());
    if (entries_.size() >= capacity) forget_older_half();
    entries_[slot] = {inputs, result, ++clock_};
    return result;
  }

  void clear() { entries_.clear(); }

  /// In results. Past this, the half least lately used goes.
  std::size_t capacity = 2048;

 private:
  struct Entry {
    std::any inputs;
    std::shared_ptr<const void> result;
    std::uint64_t last_use = 0;
  };

  void forget_older_half() {
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.last_use + capacity / 2 < clock_; });
  }

  std::map<Slot, Entry> entries_;
  std::uint64_t clock_ = 0;
};

}  // namespace sconce
