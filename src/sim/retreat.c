#include "retreat.h"

#include "army.h"
#include "path.h"
#include "spatial_index.h"

// A straight retreat aims this far past the least range, so that it is over before its end.
enum {
    OVERSHOOT = 400
};

const Unit *retreat_threat(const Tick *tick, const SideTick *team, const Unit *unit) {
    const UnitKind *kind = kind_of(tick, unit);
    const Distance reach = kind->min_range + unit->derived.half;
    const Bands box = bands_touching(tick->arena, team->side, unit->position, (Vec){reach, reach});
    const int32_t too_close = kind->min_range * kind->min_range;
    const Unit *nearest = NULL;
    int32_t least = too_close;
    for (int32_t word = 0; word < spatial_words(team->enemy); word++) {
        const SpatialIndex *spatial = &team->enemy->derived.spatial[word];
        uint64_t slots = spatial_near(spatial, &box) & spatial->targetable[kind->targets];
        while (slots != 0) {
            const Unit *enemy = &team->enemy->units[take_slot(&slots, word)];
            const int32_t gap = footprint_gap_squared(unit_footprint(unit), enemy_footprint(enemy));
            if (gap >= too_close ||
                (enemy->id == unit->shunned && tick->now < unit->shunned_until)) {
                continue;
            }
            // Between two enemies it would otherwise turn from each to the other.
            if (enemy->id == unit->target) {
                return enemy;
            }
            nearest = gap < least ? enemy : nearest;
            least = min_i32(gap, least);
        }
    }
    return nearest;
}

// The way in which the gap grows fastest; homewards from the very same spot.
static Vec away_from(const Arena *arena, const Unit *unit, Footprint target) {
    const Vec offset = vec_sub(unit->position, target.centre);
    const Distance touching = unit->derived.half + target.half.x;
    const Vec gap = {offset.x - clamp_i32(offset.x, -touching, touching),
                     offset.y - clamp_i32(offset.y, -touching, touching)};
    if (gap.x != 0 || gap.y != 0) {
        return gap;
    }
    return offset.x != 0 || offset.y != 0 ? offset : forward_by(arena, -CELL);
}

bool retreat_waypoint(const Tick *tick, const SideTick *team, const Unit *unit, Footprint target,
                      Vec *waypoint) {
    const UnitKind *kind = kind_of(tick, unit);
    const Distance half = unit->derived.half;
    const CellGrid obstacles = army_obstacles(tick->state, tick->arena, team->side, kind->body);
    const Board board = board_of(tick->arena, &obstacles);

    const Vec away = away_from(tick->arena, unit, target);
    const Distance gap =
        (Distance)square_root((uint32_t)footprint_gap_squared(unit_footprint(unit), target));
    const Vec step = vec_with_length(away, kind->min_range - gap + OVERSHOOT);
    const Vec stop = vec_add(unit->position, step);
    *waypoint = board_clamp(board, stop, half);
    if (waypoint->x == stop.x && waypoint->y == stop.y &&
        board_line_is_clear(board, unit->position, stop, half)) {
        return true;
    }

    const PathRequest request = {
        .board = board,
        .resting = board,
        .start = board_anchor(board, unit->position, half),
        .size = kind->size,
        .goal = target,
        .range = MAX_DISTANCE,
        .min_range = kind->min_range,
    };
    Path path;
    const bool found = path_find(&request, &path);
    *waypoint = path_furthest_visible(&path, board, unit->position, half);
    return found;
}
