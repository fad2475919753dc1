find_package(CLI11 2 REQUIRED)

if(WAZA_EDITOR)
  add_executable(waza-editor waza-editor/main.cpp)
  target_link_libraries(waza-editor PRIVATE waza_shell CLI11::CLI11)
endif()
