enable_language(C)
find_package(GTest REQUIRED)
include(GoogleTest)

# waza_tests(FOLDER [NAME name] [LABEL label] [BY_HAND] USES libraries...)
# Makes a test program of a folder's sources. With BY_HAND, the caller tells CTest how to run it.
function(waza_tests folder)
  cmake_parse_arguments(arg BY_HAND "NAME;LABEL" "USES" ${ARGN})
  get_filename_component(name ${folder} NAME)
  if(arg_NAME)
    set(name ${arg_NAME})
  endif()
  waza_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                 ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${arg_USES})
  # Optimising a test takes far longer than running it.
  target_compile_options(${name}_tests PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>)
  if(arg_BY_HAND)
    return()
  endif()
  if(NOT arg_LABEL)
    set(arg_LABEL ${name})
  endif()
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${arg_LABEL} TIMEOUT 300)
endfunction()

# waza_c_program(NAME sources...) makes a C99 program that links the shared library.
function(waza_c_program name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 RUNTIME_OUTPUT_DIRECTORY
                                                         ${PROJECT_BINARY_DIR}/tests)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # Only the C++ driver brings all of the sanitizers' runtime.
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_link_libraries(${name} PRIVATE waza::c)
endfunction()

get_property(arrows GLOBAL PROPERTY WAZA_ARROWS)
list(JOIN arrows " " arrows)
add_test(NAME Architecture.Arrows
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DARROWS=${arrows} -P
                 ${CMAKE_CURRENT_SOURCE_DIR}/architecture/arrows.cmake)

waza_module(support USES recording PUBLIC GTest::gmock GTest::gtest)
target_compile_definitions(waza_support PRIVATE WAZA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(core)
add_subdirectory(engines)
add_subdirectory(frozen)
add_subdirectory(fuzz)
add_subdirectory(library)
add_subdirectory(manual)
add_subdirectory(portability)

waza_tests(app USES waza_api waza_support GTest::gtest_main)
target_compile_definitions(app_tests PRIVATE WAZA_PROGRAM="$<TARGET_FILE:waza>"
                                             WAZA_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(app_tests waza)

waza_tests(samples USES waza_media waza_support GTest::gtest_main)
file(GLOB sample_projects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*/project.json)
foreach(file IN LISTS sample_projects)
  get_filename_component(folder ${file} DIRECTORY)
  get_filename_component(sample ${folder} NAME)
  add_test(NAME Expectations.${sample} COMMAND waza test ${folder})
  set_tests_properties(Expectations.${sample} PROPERTIES LABELS debugger
                                                         FAIL_REGULAR_EXPRESSION "[^0-9]0 passed")
endforeach()

# These play millions of ticks, which only an optimised build has time for. The linter reads them
# in any.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  waza_tests(searches LABEL search USES waza_search waza_support GTest::gtest_main)
else()
  waza_tests(searches BY_HAND USES waza_search waza_support GTest::gtest_main)
  set_target_properties(searches_tests PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_sources(searches_tests PRIVATE core/search/replays.cpp)
target_compile_options(searches_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)

file(GLOB fights CONFIGURE_DEPENDS fights/*.json)
foreach(file IN LISTS fights)
  get_filename_component(fight ${file} NAME_WE)
  add_test(NAME Fights.${fight} COMMAND waza test ${file})
  set_tests_properties(Fights.${fight} PROPERTIES LABELS runtime
                                                  FAIL_REGULAR_EXPRESSION "[^0-9]0 passed")
endforeach()

waza_tests(properties USES waza_api waza_support GTest::gtest_main)
if(WAZA_EDITOR)
  add_subdirectory(editor)
endif()

if(WAZA_BENCH)
  add_subdirectory(bench)
endif()
