// A solution to Save the Princess that passes the sample and is wrong. docs/stress.md finds out why.
#include <bitset>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct State {
    int y, x, gems, time;
};

int rescue(const std::vector<std::string>& map, int kinds) {
    const int rows = map.size(), columns = map[0].size();
    std::vector<bool> seen(rows * columns * 32);
    std::vector<std::pair<int, int>> portals;
    std::queue<State> queue;
    const auto add = [&](State s) {
        if (!seen[(s.y * columns + s.x) * 32 + s.gems]) queue.push(s);
        seen[(s.y * columns + s.x) * 32 + s.gems] = true;
    };
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            if (map[y][x] == 'S') add({y, x, 0, 0});
            if (map[y][x] == '$') portals.push_back({y, x});
        }
    }
    std::bitset<32> jumped;
    for (; !queue.empty(); queue.pop()) {
        const State s = queue.front();
        if (map[s.y][s.x] == 'E' && int(std::bitset<5>(s.gems).count()) >= kinds) return s.time;
        for (const auto& [y, x] : {std::pair{s.y - 1, s.x}, {s.y + 1, s.x}, {s.y, s.x - 1}, {s.y, s.x + 1}}) {
            if (y < 0 || x < 0 || y >= rows || x >= columns || map[y][x] == '#') continue;
            const char symbol = map[y][x];
            add({y, x, symbol >= '0' && symbol <= '4' ? s.gems | 1 << (symbol - '0') : s.gems, s.time + 1});
            if (symbol != '$' || jumped.any()) continue;
            jumped[s.gems] = true;
            for (const auto& portal : portals) add({portal.first, portal.second, s.gems, s.time + 1});
        }
    }
    return -1;
}

int main() {
    int cases, rows, columns, kinds;
    std::cin >> cases;
    while (cases-- > 0 && std::cin >> rows >> columns >> kinds) {
        std::vector<std::string> map(rows);
        for (std::string& row : map) std::cin >> row;
        const int time = rescue(map, kinds);
        std::cout << (time < 0 ? "oop!" : std::to_string(time)) << '\n';
    }
}
