foreach(version IN ITEMS 1 2)
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/version-${version})
  set(program consumer_${version})
  add_executable(${program} ${folder}/consumer.cpp ${folder}/c_consumer.cpp)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
  target_link_libraries(${program} PRIVATE waza::link)
  add_test(NAME Frozen.AProgramOfVersion${version}StillWorks COMMAND ${program} ${folder}/bundle.json)
endforeach()

add_test(NAME Frozen.TheBindingsHaveTheNamesOfVersion2
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/bindings.py
                 ${CMAKE_CURRENT_SOURCE_DIR}/version-2/bindings.txt)

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES ENVIRONMENT XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR}
                                         LABELS library)
