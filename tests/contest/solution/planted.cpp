// A solution to both judge problems that shares nothing with the library, with faults that can be switched on.
// Usage: planted hdu1044|princess [FAULT [FILE]]

#include <unistd.h>

#include <algorithm>
#include <bit>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

namespace {

constexpr int max_side = 200;
constexpr int far = 1 << 28;

const char* fault = "";
bool has(const char* name) { return std::strcmp(fault, name) == 0; }

char map[max_side][max_side + 1];
int width = 0;
int height = 0;
int distance[max_side * max_side * 32];
int queue[max_side * max_side * 32];
volatile long sink = 0;

int read_number() {
    int number = 0;
    if (std::scanf("%d", &number) != 1) std::exit(2);
    return number;
}

void read_map() {
    for (int y = 0; y < height; ++y) {
        if (std::scanf("%200s", map[y]) != 1) std::exit(2);
    }
}

char symbol_at(int cell) { return map[cell / width][cell % width]; }

int find(char symbol) {
    for (int cell = 0; cell < width * height; ++cell) {
        if (symbol_at(cell) == symbol) return cell;
    }
    return -1;
}

template <class Visit>
void for_each_step(int cell, Visit visit) {
    static const bool wraps = has("wraps-round");
    static const bool assumes_square = has("assumes-square");
    const int x = cell % width;
    if (x > 0) visit(cell - 1);
    if (x + 1 < (assumes_square ? std::min(width, height) : width) || (wraps && cell + 1 < width * height)) {
        visit(cell + 1);
    }
    if (cell >= width) visit(cell - width);
    if (cell + width < width * height) visit(cell + width);
}

[[noreturn]] void spin() {
    while (true) sink = sink + 1;
}

void use_memory(std::size_t megabytes) {
    auto* const block = static_cast<volatile char*>(std::malloc(megabytes << 20));
    for (std::size_t at = 0; at < megabytes << 20; at += 4096) block[at] = 1;
}

void spread_from(int start) {
    std::fill_n(distance, width * height, far);
    if (start < 0) return;
    const bool stops_at_exit = has("never-crosses-exit");
    int tail = 0;
    distance[queue[tail++] = start] = 0;
    for (int head = 0; head < tail; ++head) {
        const int cell = queue[head];
        if (stops_at_exit && symbol_at(cell) == '<') continue;
        for_each_step(cell, [&](int next) {
            if (symbol_at(next) != '*' && distance[next] == far)
                distance[queue[tail++] = next] = distance[cell] + 1;
        });
    }
}

/// Stops 0 to count - 1 are the jewels; then come the start and the exit.
struct Jewels {
    int count = 0;
    int limit = 0;
    long long values[10]{};
    int legs[11][12]{};

    void read() {
        width = read_number();
        height = read_number();
        limit = read_number() - (has("late-on-the-limit") ? 1 : 0) + (has("one-step-grace") ? 1 : 0);
        count = read_number();
        for (int jewel = 0; jewel < count; ++jewel) values[jewel] = read_number();
        read_map();
        int cells[12];
        for (int jewel = 0; jewel < count; ++jewel) cells[jewel] = find(static_cast<char>('A' + jewel));
        cells[count] = find('@');
        cells[count + 1] = find('<');
        const int unreachable = has("small-infinity") ? 10'000 : far;
        for (int from = 0; from <= count; ++from) {
            spread_from(cells[from]);
            for (int to = 0; to <= count + 1; ++to) {
                legs[from][to] = cells[to] < 0 ? far : std::min(distance[cells[to]], unreachable);
            }
        }
    }

    long long best() const {
        static int arrival[1 << 10][11];
        std::fill_n(arrival[0], 11 << count, far);
        arrival[0][count] = 0;
        long long most = -1;
        const int usable = has("nine-jewels") ? std::min(count, 9) : count;
        for (int set = 0; set < 1 << usable; ++set) {
            long long worth = 0;
            for (int jewel = 0; jewel < count; ++jewel) worth += (set >> jewel & 1) * values[jewel];
            for (int last = 0; last <= count; ++last) {
                if (arrival[set][last] + legs[last][count + 1] <= limit) most = std::max(most, worth);
                for (int next = 0; next < count && arrival[set][last] < far; ++next) {
                    int& known = arrival[set | 1 << next][next];
                    known = std::min(known, arrival[set][last] + legs[last][next]);
                }
            }
        }
        return most;
    }
};

void solve_jewels(int number, int cases) {
    static long long last_best = -1;
    Jewels jewels;
    jewels.read();
    long long best = jewels.best();
    if (has("keeps-last-best")) best = last_best = std::max(best, last_best);
    if (has("sums-in-float")) best = static_cast<long long>(static_cast<float>(best));
    if (has("sums-in-32-bits")) best = static_cast<int>(best);
    if (has("zero-is-impossible") && best == 0) best = -1;
    if (has("crashes-if-impossible") && best < 0) std::abort();
    if (has("hangs-if-sealed") && jewels.legs[jewels.count][0] == far) spin();
    // About a third of the tests' time limit, so no one case is too slow.
    if (has("slow-with-three-jewels") && jewels.count >= 3) {
        for (const auto end = std::clock() + CLOCKS_PER_SEC / 30; std::clock() < end;) continue;
    }
    std::printf(has("case-with-hash") ? "Case #%d:\n" : "Case %d:\n", number);
    best < 0 ? std::puts("Impossible") : std::printf("The best score is %lld.\n", best);
    if (has("blank-after-last") || (number < cases && !has("no-blank-between"))) std::puts("");
}

/// A breadth-first search over (cell, kinds held).
class Rescue {
public:
    int least_time() {
        std::fill_n(distance, width * height * 32, far);
        add(find('S'), 0, 0);
        const bool stops_at_exit = has("never-crosses-exit");
        const int lost_states = has("misses-last-state") ? 1 : 0;
        for (int head = 0; head < tail_; ++head) {
            const int cell = queue[head] / 32;
            const int held = queue[head] % 32;
            const int time = distance[queue[head]];
            if (symbol_at(cell) == 'E' && is_enough(held) && head + lost_states < tail_) return time;
            if (symbol_at(cell) == 'E' && stops_at_exit) continue;
            for_each_step(cell, [&](int next) { enter(next, held, time + 1); });
        }
        return -1;
    }

    void read() {
        height = read_number();
        width = read_number();
        kinds_ = read_number();
        read_map();
        if (!has("keeps-last-portals")) portal_count = 0;
        for (int cell = 0; cell < width * height; ++cell) {
            if (symbol_at(cell) == '$') portals[portal_count++] = cell;
        }
        if (has("two-portals-only")) portal_count = std::min(portal_count, 2);
    }

    bool portals_touch() const {
        bool touch = false;
        for (int at = 0; at < portal_count; ++at) {
            for_each_step(portals[at], [&](int next) { touch = touch || symbol_at(next) == '$'; });
        }
        return touch;
    }

private:
    bool is_enough(int held) const {
        return has("first-kinds-only") ? held == (1 << kinds_) - 1 : std::popcount(unsigned(held)) >= kinds_;
    }

    void add(int cell, int held, int time) {
        if (distance[cell * 32 + held] == far) distance[queue[tail_++] = cell * 32 + held] = time;
    }

    void enter(int cell, int held, int time) {
        const char symbol = symbol_at(cell);
        if (symbol == '#') return;
        if (symbol >= '0' && symbol <= last_kind_) held |= 1 << (symbol - '0');
        add(cell, held, time);
        for (int at = 0; symbol == '$' && at < portal_count; ++at) {
            if (portals[at] < width * height) add(portals[at], held, time + jump_);
        }
    }

    static inline int portals[100];
    static inline int portal_count = 0;
    int kinds_ = 0;
    int tail_ = 0;
    int jump_ = has("jump-takes-time") ? 1 : 0;
    char last_kind_ = has("four-kinds") ? '3' : '4';
};

void solve_princess() {
    Rescue rescue;
    rescue.read();
    if (has("hundred-columns") && width > 100) std::abort();
    const int time = rescue.least_time();
    while (has("queue-grows-for-ever") && time < 0 && rescue.portals_touch()) use_memory(1);
    if (has("greedy-for-memory") && find('$') >= 0) use_memory(160);
    while (has("floods-output") && time < 0) std::puts("searching");
    if (has("sleeps-if-impossible") && time < 0) pause();
    time < 0 ? std::puts(has("oops") ? "oops!" : "oop!") : std::printf("%d\n", time);
}

/// Leaves a process in a session of its own, whose id it adds to `file`.
void leave_an_orphan(const char* file) {
    int told[2];
    if (pipe(told) != 0) std::exit(2);
    if (fork() == 0) {
        setsid();
        if (fork() != 0) _exit(0);
        std::FILE* const ids = std::fopen(file, "a");
        std::fprintf(ids, "%d\n", getpid());
        std::fclose(ids);
        close(told[1]);
        sleep(60);
        _exit(0);
    }
    close(told[1]);
    char nothing = 0;
    sink = read(told[0], &nothing, 1);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 2) fault = argv[2];
    if (argc > 3) leave_an_orphan(argv[3]);
    if (has("reads-nothing")) return 0;
    if (has("spins")) spin();
    if (has("child-spins")) fork() == 0 ? spin() : static_cast<void>(pause());
    const int cases = read_number();
    if (has("trips-on-crlf") && std::getchar() != '\n') return 0;
    for (int number = 1; number <= cases; ++number) {
        std::strcmp(argv[1], "hdu1044") == 0 ? solve_jewels(number, cases) : solve_princess();
        for (int line = 0; has("chatters") && line < 2000; ++line) std::fputs("a line for debugging\n", stderr);
    }
    return has("returns-one") ? 1 : 0;
}
