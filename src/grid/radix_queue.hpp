#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/moves.hpp"

namespace lootpath::grid {

/// A radix heap: a priority queue for keys that never fall below the last one taken. An entry waits in the
/// bucket of the highest bit in which it differs from that key. Among equal keys the newest comes first.
template <class Place>
class RadixQueueOf {
public:
    struct Entry {
        Ticks key;
        Place at;
    };

    bool empty() const { return filled_ == 0; }
    Ticks last_key() const { return last_; }

    void clear() {
        for (; filled_ != 0; filled_ &= filled_ - 1) buckets_[lowest_filled()].clear();
        last_ = 0;
    }

    void push(Entry entry) {
        const auto bucket = static_cast<std::size_t>(std::bit_width(static_cast<std::uint64_t>(entry.key ^ last_)));
        buckets_[bucket].push_back(entry);
        filled_ |= std::uint64_t{1} << bucket;
    }

    Entry pop() {
        if (buckets_[0].empty()) spill();
        const Entry entry = buckets_[0].back();
        buckets_[0].pop_back();
        filled_ ^= static_cast<std::uint64_t>(buckets_[0].empty());
        return entry;
    }

private:
    std::size_t lowest_filled() const { return static_cast<std::size_t>(std::countr_zero(filled_)); }

    void spill() {
        std::vector<Entry>& bucket = buckets_[lowest_filled()];
        filled_ &= filled_ - 1;
        Ticks most = 0;
        last_ = never;
        for (const Entry& entry : bucket) last_ = std::min(last_, entry.key), most = std::max(most, entry.key);
        if (most == last_) {
            bucket.swap(buckets_[0]);
            filled_ |= 1;
            return;
        }
        for (const Entry& entry : bucket) push(entry);
        bucket.clear();
    }

    std::array<std::vector<Entry>, 64> buckets_;
    std::uint64_t filled_ = 0;
    Ticks last_ = 0;
};
using RadixQueue = RadixQueueOf<Offset>;

}  // namespace lootpath::grid
