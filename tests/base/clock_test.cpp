#include "base/clock.hpp"

#include <gtest/gtest.h>

namespace ambit {
namespace {

TEST(Clock, ReadsWhatItWrites) {
  for (int64_t time = 1; time < 4'000'000'000'000; time = time * 3 + 7)
    EXPECT_EQ(parse_utc(utc_text(time)), time);
}

TEST(Clock, ReadsOffsetsAndFractions) {
  const int64_t noon = parse_utc("2027-01-31T12:00:00Z");
  EXPECT_EQ(utc_text(noon), "2027-01-31T12:00:00.000Z");
  EXPECT_EQ(parse_utc("2027-01-31T12:00:00"), noon);
  EXPECT_EQ(parse_utc("2027-01-31T17:30:00.250999+05:30"), noon + 250);
  EXPECT_EQ(parse_utc("2027-01-31T04:00:00-08:00"), noon);
}

TEST(Clock, OtherTextIsNoTime) {
  for (const char* text : {"", "yesterday", "2027-01-31", "2027-02-30T12:00:00Z"})
    EXPECT_EQ(parse_utc(text), 0);
}

}  // namespace
}  // namespace ambit
