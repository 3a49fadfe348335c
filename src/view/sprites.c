// Where each unit stands in this frame.
#include <stdlib.h>

#include "stage.h"

enum {
    LUNGE_MS = 180,
    DROP_TICKS = 6,
    SURFACE_MS = 300,
    HIGHEST_LEAP = 5 * DOTS / 2,
};

static Point facing(const Stage *stage, const Sprite *sprite) {
    const Unit *target =
        sprite->unit->activity == ACTIVITY_ATTACKING
            ? army_find_unit(&stage->state->armies[side_other(sprite->side)], sprite->unit->target)
            : NULL;
    const Vec at = sprite->track.current;
    const Vec ahead =
        target != NULL
            ? arena_to_world(stage->arena, side_other(sprite->side), target->position)
            : vec_add(at, (Vec){sprite->track.heading.x * 4, sprite->track.heading.y * 4});
    return point_towards(stage_point(stage, at), stage_point(stage, ahead), FULL);
}

// A troop leans back through its wind-up. Then a fighter lunges, and a shooter recoils.
static int32_t lean(const Stage *stage, const Sprite *sprite) {
    const int32_t after = FULL - stage_age(stage, sprite->track.struck_at, LUNGE_MS);
    if (after > 0) {
        return share_of(sprite->kind->range > CELL ? -2 * PIXEL : 4 * PIXEL, after);
    }
    return -sprite_wind_up(sprite) * 3 * PIXEL / WHOLE;
}

static int32_t leap_height(const Stage *stage, const Sprite *sprite) {
    const Vec goal = arena_to_world(stage->arena, sprite->side, sprite->unit->waypoint);
    const int32_t flown =
        point_distance(stage_point(stage, sprite->track.departure), sprite->ground);
    const int32_t whole =
        max_i32(flown + point_distance(sprite->ground, stage_point(stage, goal)), 1);
    return share_of(min_i32(whole * 2 / 3, HIGHEST_LEAP), wave(flown * FULL / whole / 2));
}

static int32_t height(const Stage *stage, const Sprite *sprite) {
    const Unit *unit = sprite->unit;
    const Millis own_time = stage->now + (Millis)unit->id * 137;
    if (unit->activity == ACTIVITY_LEAPING) {
        return leap_height(stage, sprite);
    }
    if (unit->age < DROP_TICKS && unit->activity == ACTIVITY_DEPLOYING && sprite->sunk == 0) {
        const int32_t fallen = (unit->age * FULL + stage->between) / DROP_TICKS;
        return share_of(DOTS / 2, FULL - share_of(fallen, fallen));
    }
    if (unit->activity == ACTIVITY_JUMPING) {
        return DOTS / 2;
    }
    if (unit_has_status(unit, STATUS_FROZEN, stage->state->tick)) {
        return 0;
    }
    if (sprite->kind->body == BODY_AIR) {
        return share_of(2 * PIXEL, wave(cycle(own_time, 1100)));
    }
    const int32_t stride_ms = clamp_i32(800000 / max_i32(sprite->kind->speed, 1), 200, 900);
    return unit->activity == ACTIVITY_WALKING && cycle(own_time, stride_ms) < FULL / 2 ? PIXEL : 0;
}

static Point eased(const Stage *stage, const Track *track) {
    const Point from = stage_point(stage, track->current);
    const Point to =
        point_between(stage_point(stage, vec_add(track->current, track->eased_before)),
                      stage_point(stage, vec_add(track->current, track->eased)), stage->between);
    return (Point){to.x - from.x, to.y - from.y};
}

static Sprite make_sprite(const Stage *stage, Side side, int32_t index) {
    const Unit *unit = &stage->state->armies[side].units[index];
    const Tracks *tracks = &stage->view->tracks[side];
    const bool known = index < tracks->unit_count && tracks->units[index].id == unit->id;
    Sprite sprite = {
        .unit = unit,
        .kind = &stage->rules->units[unit->kind],
        .art = &stage->view->units[unit->kind],
        .side = side,
        .track = known ? tracks->units[index]
                       : track_start(unit->id, arena_to_world(stage->arena, side, unit->position),
                                     LONG_AGO),
    };
    const int32_t size = token_size(sprite.art, sprite.kind);
    const int32_t surfaced = stage_age(stage, sprite.track.surfaced_at, SURFACE_MS);
    sprite.sunk = unit->cover == COVER_UNDERGROUND ? surfaced : FULL - surfaced;
    sprite.champion =
        sprite.kind->tower == TOWER_NONE && stage->state->seats[unit->seat].champion == unit->id;
    sprite.ground = stage_glide(stage, &sprite.track, sprite.kind->size);
    sprite.facing = facing(stage, &sprite);
    sprite.body = box_around(sprite.ground, size, size);
    if (!stage->scene->options.snap_to_cells && sprite.kind->body != BODY_BUILDING) {
        const int32_t forward = lean(stage, &sprite);
        sprite.eased = eased(stage, &sprite.track);
        sprite.body =
            box_moved(sprite.body, sprite.eased.x + share_of(forward, sprite.facing.x),
                      sprite.eased.y + share_of(forward, sprite.facing.y) - height(stage, &sprite));
    }
    return sprite;
}

// Large units go behind small ones, which would otherwise vanish; then by place on the screen.
static int compare_depth(const void *first, const void *second) {
    const Sprite *a = first;
    const Sprite *b = second;
    if (a->kind->size != b->kind->size) {
        return b->kind->size - a->kind->size;
    }
    if (a->ground.y != b->ground.y) {
        return a->ground.y - b->ground.y;
    }
    return a->side != b->side ? (int)a->side - (int)b->side : a->unit->id - b->unit->id;
}

void sprites_gather(Stage *stage) {
    for (Side side = SIDE_BLUE; side <= SIDE_RED; side++) {
        for (int32_t i = 0; i < stage->state->armies[side].unit_count; i++) {
            stage->sprites[stage->sprite_count++] = make_sprite(stage, side, i);
        }
    }
    qsort(stage->sprites, (size_t)stage->sprite_count, sizeof stage->sprites[0], compare_depth);
    if (stage->scene->options.snap_to_cells) {
        snap_apart(stage);
    }
}

const Sprite *sprites_find(const Stage *stage, Side side, EntityId id) {
    for (int32_t i = 0; i < stage->sprite_count; i++) {
        if (stage->sprites[i].side == side && stage->sprites[i].unit->id == id) {
            return &stage->sprites[i];
        }
    }
    return NULL;
}
