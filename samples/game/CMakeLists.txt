cmake_minimum_required(VERSION 3.25)
project(katana_game LANGUAGES CXX)

if(NOT TARGET waza::runtime)
  find_package(waza REQUIRED)
endif()
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)

add_executable(katana-game main.cpp physics.cpp picture.cpp speaker.cpp)
target_link_libraries(katana-game PRIVATE waza::runtime SDL2::SDL2 SDL2_image::SDL2_image)
target_compile_definitions(katana-game PRIVATE SDL_MAIN_HANDLED)

option(KATANA_LINK "Let the editor attach. Turn it off in the build that you ship" ON)
if(KATANA_LINK)
  target_link_libraries(katana-game PRIVATE waza::link)
  target_compile_definitions(katana-game PRIVATE KATANA_LINK)
endif()
