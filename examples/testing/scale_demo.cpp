#include "scale.hpp"

int main() {
  float value = 14;
  return scale(&value, 1, 3) && value == 42 ? 0 : 1;
}
