#include <cstdio>

int main() { return std::puts("lootpath " LOOTPATH_VERSION) < 0 ? 2 : 0; }
