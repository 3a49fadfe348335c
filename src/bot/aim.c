#include "aim.h"

#include "play.h"

enum {
    LONGEST_GUESS = 3 * TICKS_PER_SECOND, // nothing walks straight for longer
    MOST_ANCHORS = 16,
    WOUND_SHARE = 70, // percent: a wounded unit still hits as hard
    WAKING_COST = 2 * ELIXIR,
    FIGHT_TIME = 12 * TICKS_PER_SECOND, // to lose this much to a slow is to lose all
    MARGIN = 300,                       // a guess at where a walker will be is never exact
};

// For a lingering spell, where the piece is once it has walked well in.
static Vec place_when_hit(const Sight *sight, const Impact *cast, const Piece *piece) {
    if (vec_is_zero(piece->velocity)) {
        return piece->at;
    }
    const Vec king = {0, 2 * CELL - sight->ground.half.y};
    const Ticks wait = cast->delay + time_to_cover(king, piece->at, cast->flight) + cast->lasts / 5;
    const Ticks time = min_i32(wait, LONGEST_GUESS);
    return (Vec){piece->at.x + piece->velocity.x * time / TICKS_PER_SECOND,
                 piece->at.y + piece->velocity.y * time / TICKS_PER_SECOND};
}

static int32_t damage_at(const Sight *sight, const Impact *cast, Vec place, const Piece *piece,
                         Vec at) {
    const UnitKind *kind = piece->traits->kind;
    const Speed speed = rough_length(piece->velocity);
    const Distance half = kind->size * HALF_CELL - (speed > 0 ? MARGIN : 1);
    // All of a roll is sure to reach a building.
    const Distance half_length = cast->roll > 0 && kind->speed == 0 ? cast->roll / 2 : cast->half.y;
    const Distance middle = place.y + (cast->roll > 0 ? half_length : 0);
    const Vec gap = {max_i32(abs_i32(at.x - place.x) - half - cast->half.x, 0),
                     max_i32(abs_i32(at.y - middle) - half - half_length, 0)};
    if ((cast->reach & piece->traits->body) == 0 || piece->underground ||
        rough_length(gap) > cast->radius) {
        return NONE;
    }
    if (kind->tower != TOWER_NONE) {
        return sight_tower_damage(sight, cast);
    }
    int32_t damage = max_i32(cast->damage - min_i32(cast->hits, MAX_REPEATS) * kind->armour, 0);
    if (speed > 0 && cast->lasts > cast->stop) {
        const Ticks inside = 2 * impact_reach(cast) * TICKS_PER_SECOND / speed;
        damage = scale_i32(damage, min_i32(inside, cast->lasts), cast->lasts);
    }
    const int32_t shield = piece->health - (piece->traits->health - piece->traits->shield);
    return min_i32(damage, shield > 0 && cast->hits == 1 ? shield : piece->health);
}

static void spare_all_but_strongest(const Pieces *enemies, int32_t most, int32_t *damages) {
    bool struck[MAX_UNITS] = {false};
    for (int32_t round = 0; round < most; round++) {
        int32_t strongest = NONE;
        for (int32_t i = 0; i < enemies->count; i++) {
            if (damages[i] != NONE && !struck[i] &&
                (strongest == NONE ||
                 enemies->items[i].health > enemies->items[strongest].health)) {
                strongest = i;
            }
        }
        if (strongest == NONE) {
            return;
        }
        struck[strongest] = true;
    }
    for (int32_t i = 0; i < enemies->count; i++) {
        damages[i] = struck[i] ? damages[i] : NONE;
    }
}

static void damages_at(const Sight *sight, const Impact *cast, Vec place, const Vec *places,
                       int32_t *damages) {
    const Pieces *enemies = &sight->theirs;
    for (int32_t i = 0; i < enemies->count; i++) {
        damages[i] = damage_at(sight, cast, place, &enemies->items[i], places[i]);
    }
    if (cast->most_hit > 0) {
        spare_all_but_strongest(enemies, cast->most_hit, damages);
    }
}

static void predict_places(const Sight *sight, const Impact *cast, Vec places[MAX_UNITS]) {
    for (int32_t i = 0; i < sight->theirs.count; i++) {
        places[i] = place_when_hit(sight, cast, &sight->theirs.items[i]);
    }
}

void aim_damages(const Sight *sight, const Impact *cast, Vec place, int32_t damages[MAX_UNITS]) {
    Vec places[MAX_UNITS];
    predict_places(sight, cast, places);
    damages_at(sight, cast, place, places, damages);
}

Worth aim_harm_worth(const Sight *sight, const Piece *piece, int32_t damage) {
    if (piece->traits->kind->tower != TOWER_NONE) {
        if (piece->locked) {
            return piece->asleep ? -WAKING_COST : 0;
        }
        return sight_tower_worth(sight, piece->health, damage);
    }
    const int32_t health = piece->health + piece->traits->heirs_health;
    if (damage >= health) {
        return piece->worth;
    }
    return scale_i32(piece->worth, damage, health) * WOUND_SHARE / WHOLE;
}

// The middle of a cell, because that is where a spell lands.
static Vec snapped(const Sight *sight, Vec place) {
    const Vec half = sight->ground.half;
    return (Vec){clamp_i32(place.x + half.x, 0, 2 * half.x - 1) / CELL * CELL + HALF_CELL - half.x,
                 clamp_i32(place.y + half.y, 0, 2 * half.y - 1) / CELL * CELL + HALF_CELL - half.y};
}

static void try_centre(const Sight *sight, const Impact *cast, const Vec *places, Vec centre,
                       SpellAim *best) {
    const Pieces *enemies = &sight->theirs;
    const Vec wanted = {centre.x, centre.y - (cast->roll > 0 ? cast->half.y * 2 / 3 : 0)};
    const Vec place = snapped(sight, cast->from_home ? spot_at_home(sight, wanted) : wanted);
    const Ticks lost = min_i32(scale_i32(cast->slow_time, cast->slow, WHOLE), FIGHT_TIME);
    int32_t damages[MAX_UNITS];
    damages_at(sight, cast, place, places, damages);
    Worth worth = 0;
    for (int32_t i = 0; i < enemies->count; i++) {
        const Piece *piece = &enemies->items[i];
        if (damages[i] != NONE) {
            worth += max_i32(aim_harm_worth(sight, piece, damages[i]),
                             piece->locked ? -WAKING_COST : piece->worth * lost / FIGHT_TIME);
        }
    }
    if (worth > best->worth) {
        *best = (SpellAim){place, worth};
    }
}

// The middle of the box around a troop and those that one cast could catch with it.
static Vec crowd_centre(const Pieces *enemies, const Vec *places, Vec anchor, Distance reach) {
    Vec low = anchor;
    Vec high = anchor;
    for (int32_t i = enemies->tower_count; i < enemies->count; i++) {
        if (rough_distance(places[i], anchor) <= reach * 3 / 2 + HALF_CELL) {
            low = (Vec){min_i32(low.x, places[i].x), min_i32(low.y, places[i].y)};
            high = (Vec){max_i32(high.x, places[i].x), max_i32(high.y, places[i].y)};
        }
    }
    return (Vec){(low.x + high.x) / 2, (low.y + high.y) / 2};
}

SpellAim aim_best(const Sight *sight, const Impact *cast, Vec near, Distance radius) {
    const Pieces *enemies = &sight->theirs;
    const Distance reach = impact_reach(cast);
    Vec places[MAX_UNITS];
    predict_places(sight, cast, places);
    SpellAim best = {near, 0};
    Vec last = {INT16_MAX, INT16_MAX};
    int32_t anchors = 0;
    for (int32_t i = enemies->tower_count; i < enemies->count && anchors < MOST_ANCHORS; i++) {
        if (rough_distance(enemies->items[i].at, near) > radius ||
            rough_distance(places[i], last) < reach) {
            continue;
        }
        anchors++;
        last = places[i];
        const Vec centre = crowd_centre(enemies, places, last, reach);
        try_centre(sight, cast, places, centre, &best);
        const Piece *tower = pieces_nearest_tower(enemies, centre);
        if (tower != NULL && rough_distance(tower->at, centre) < 2 * reach + 2 * CELL) {
            try_centre(sight, cast, places, towards(tower->at, centre, reach + CELL), &best);
        }
    }
    return best;
}

SpellAim aim_at_tower(const Sight *sight, const Impact *cast, const Piece *tower) {
    Vec places[MAX_UNITS];
    predict_places(sight, cast, places);
    SpellAim best = {cast->from_home ? spot_at_home(sight, tower->at) : tower->at, 0};
    try_centre(sight, cast, places, (Vec){tower->at.x, tower->at.y - CELL}, &best);
    try_centre(sight, cast, places, tower->at, &best);
    return best;
}
