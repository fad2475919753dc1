waza_tests(base USES waza_support GTest::gtest_main)
