waza_tests(base USES waza_support GTest::gtest_main)
waza_tests(io USES waza_io waza_support GTest::gtest_main)
waza_tests(expr USES waza_expr waza_support GTest::gtest_main)
waza_tests(edit LABEL authoring USES waza_edit waza_support GTest::gtest_main)
