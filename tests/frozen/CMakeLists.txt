add_executable(consumer_1 version-1/consumer.cpp version-1/c_consumer.cpp)
set_target_properties(consumer_1 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_options(consumer_1 PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_link_libraries(consumer_1 PRIVATE waza::link)
add_test(NAME Frozen.AProgramOfVersion1StillWorks
         COMMAND consumer_1 ${CMAKE_CURRENT_SOURCE_DIR}/version-1/bundle.json)
set_tests_properties(Frozen.AProgramOfVersion1StillWorks
                     PROPERTIES ENVIRONMENT XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR} LABELS library)
