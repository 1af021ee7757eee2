cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)

find_package(Sconce 0.1 REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE Sconce::core)
