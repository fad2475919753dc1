cmake_minimum_required(VERSION 3.25)
project(rollback LANGUAGES CXX)

if(NOT TARGET waza::runtime)
  find_package(waza REQUIRED)
endif()

add_executable(rollback main.cpp)
target_link_libraries(rollback PRIVATE waza::runtime)
