#include "scale.hpp"

#include <gtest/gtest.h>

#include <vector>

TEST(Scale, DoublesEveryValue) {
  std::vector<float> values(1000, 3);
  ASSERT_TRUE(scale(values.data(), 1000, 2));
  EXPECT_EQ(values, std::vector<float>(1000, 6));
}

TEST(Scale, AcceptsNothing) { EXPECT_TRUE(scale(nullptr, 0, 2)); }
