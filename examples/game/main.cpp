// A game played by typing. W, A, S and D walk, and T leaves a torch. After each move, the screen is in a PNG file.
#include <iostream>
#include <sconce/core/formats/png.hpp>
#include <sconce/core/pipeline/game.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("Usage: game PROJECT SCREEN.png");
  sconce::Game game(argv[1]);
  const auto present = [&] { sconce::write_file(argv[2], sconce::write_png(game.draw()), sconce::Sync::No); };
  present();

  for (char key = 0; std::cin >> key;) {
    if (key == 't') {
      game.change([&](sconce::Room& room) {
        room.lights.push_back({.id = sconce::IdMaker(room.lights).make("torch"), .position = game.scene().focus()});
      });
    }
    // A move lasts 16 ticks, which is about a tile.
    for (int i = 0; i < 16; ++i)
      game.step({.up = key == 'w', .down = key == 's', .left = key == 'a', .right = key == 'd'});
    present();
    std::cout << "You are at " << game.player.position.x << ',' << game.player.position.y << '\n';
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
