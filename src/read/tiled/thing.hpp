#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "read/sheet.hpp"
#include "read/tiled/map.hpp"
#include "read/tiled/work.hpp"

namespace lootpath::read::tiled {

/// What a rule is tested on: an object, or all the cells of a layer that hold the same tile.
class Thing {
public:
    Thing(const Layer& layer, TileRef tile) : layer_(layer), tile_(tile) {}
    Thing(const Layer& layer, const Object& object) : layer_(layer), tile_(object.tile), object_(&object) {}

    const Layer& layer() const { return layer_; }
    const TileRef& tile() const { return tile_; }
    const Node& source() const { return object_ != nullptr ? *object_->source : *layer_.source; }
    std::string_view name() const { return object_ != nullptr ? object_->name : std::string_view(); }
    std::string_view class_name() const;
    /// Null if it has none of that name.
    const Node* property(std::string_view name) const;
    /// For messages.
    std::string description() const;

    /// Visits its own traits and then those that it inherits: from its template, its tile, its layer and that
    /// layer's groups. Stops when `visit` returns true.
    template <class Visit>
    void find_in_traits(Visit visit) const {
        const Traits* const own = object_ != nullptr ? &object_->traits : nullptr;
        for (const Traits* traits :
             {own, tile_.entry != nullptr ? &tile_.entry->traits : nullptr, &layer_.traits}) {
            for (; traits != nullptr; traits = traits->base) {
                if (visit(*traits)) return;
            }
        }
    }

private:
    const Layer& layer_;
    TileRef tile_;
    const Object* object_ = nullptr;
};

bool matches(const TiledRule& rule, const Thing& thing, Work& work);
/// The rule's tile, with the values that it reads from the thing's properties.
Tile tile_for(const TiledRule& rule, const Thing& thing, Work& work);

}  // namespace lootpath::read::tiled
