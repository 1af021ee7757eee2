#pragma once

#include "tests/support/driver.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {

/// Works the real widgets at random. All its files, and its copy of the examples, stay in one folder.
class Monkey {
 public:
  Monkey(unsigned seed, const Path& folder);

  /// One click, drag, key or piece of typing, which is a few events.
  void act();
  /// Lets go of everything, closes every dialog and waits for every task.
  void calm_down();

  int events = 0;
  Driver ui;

 private:
  template <class Items>
  const auto& any_of(const Items& items) {
    return items[dice_.between(0, static_cast<int>(std::size(items)) - 1)];
  }
  bool one_in(int count) { return dice_.between(1, count) == 1; }

  void send(const ui::InputEvent& event);
  void keep_dialog_in_bounds();
  Point any_place();
  void find_a_widget();
  void click();
  void drag();
  void press(std::string_view shortcut);
  void press_any_key();
  void type();
  void answer_file_dialog(const editor::FileBrowser& browser);

  Dice dice_;
  Path folder_;
};

}  // namespace sconce::test
