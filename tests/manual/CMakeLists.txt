# Each C++ block of the page is a program, and the text block after it is what that prints.
set(page ${PROJECT_SOURCE_DIR}/docs/embedding.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} rest)

set(number 0)
while(rest MATCHES "```cpp\n([^`]*)```\n\n```text\n([^`]*)```(.*)")
  math(EXPR number "${number} + 1")
  set(code "${CMAKE_MATCH_1}")
  set(output "${CMAKE_MATCH_2}")
  set(rest "${CMAKE_MATCH_3}")
  set(program embedding_${number})
  file(CONFIGURE OUTPUT ${program}.cpp CONTENT "@code@" @ONLY)
  add_executable(${program} ${CMAKE_CURRENT_BINARY_DIR}/${program}.cpp)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${program} PRIVATE waza::runtime)
  add_test(NAME Manual.EmbeddingProgram${number} COMMAND ${program}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(Manual.EmbeddingProgram${number}
                       PROPERTIES PASS_REGULAR_EXPRESSION "^${output}$" LABELS manual)
endwhile()
if(number EQUAL 0)
  message(FATAL_ERROR "${page} has no program with its output after it")
endif()
