waza_module(targets USES support balance import)

waza_tests(replay LABEL fuzz USES waza_targets GTest::gtest_main)

if(WAZA_FUZZ)
  waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/program)
  add_executable(waza-fuzz ${sources})
  target_link_libraries(waza-fuzz PRIVATE waza_targets)
  target_link_options(waza-fuzz PRIVATE -fsanitize=fuzzer)
endif()
