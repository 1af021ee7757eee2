#pragma once

#include <memory>
#include <utility>

namespace sconce {

/// A value that copies share until one of them is edited. Comparing two that still share costs nothing.
template <class Value>
class Shared {
 public:
  Shared() : value_(std::make_shared<Value>()) {}
  Shared(Value value) : value_(std::make_shared<Value>(std::move(value))) {}

  const Value& operator*() const { return *value_; }
  const Value* operator->() const { return value_.get(); }
  /// The reference is good until this is next copied.
  Value& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<Value>(*value_);
    return *value_;
  }

  bool shares(const Shared& other) const { return value_ == other.value_; }
  bool operator==(const Shared& other) const { return shares(other) || *value_ == *other.value_; }

 private:
  std::shared_ptr<Value> value_;
};

}  // namespace sconce
