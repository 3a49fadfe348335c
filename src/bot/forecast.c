#include "forecast.h"

#include "aim.h"

enum {
    FIGHT_RADIUS = 9 * CELL,
    SQUAD_RADIUS = 5 * HALF_CELL,
};

static void band_join(Force *band, const Piece *piece) {
    const int32_t health = piece->health + piece->traits->legacy;
    for (int32_t i = 0; i < band->count && piece->traits->body != REACH_BUILDINGS; i++) {
        Squad *squad = &band->squads[i];
        if (squad->traits == piece->traits && squad->count < MAX_FORMATION &&
            rough_distance(squad->at, piece->at) < SQUAD_RADIUS) {
            squad->count++;
            squad->health += health;
            squad->at.x += (piece->at.x - squad->at.x) / squad->count;
            squad->at.y += (piece->at.y - squad->at.y) / squad->count;
            return;
        }
    }
    band_add(band, (Squad){.traits = piece->traits,
                           .at = piece->at,
                           .count = 1,
                           .health = health,
                           .ready_at = piece->ready_in,
                           .cloaked_until = piece->cloaked_for,
                           .exposed_until = piece->faded ? 0 : piece->traits->kind->fades_after,
                           .locked = piece->locked});
}

static void gather(const Sight *sight, Vec place, Fight *fight) {
    fight->mine.count = 0;
    fight->theirs.count = 0;
    for (int32_t i = 0; i < sight->mine.count; i++) {
        const Piece *piece = &sight->mine.items[i];
        const bool near = rough_distance(piece->at, place) < FIGHT_RADIUS ||
                          (piece->at.y < place.y && abs_i32(piece->at.x - place.x) < FIGHT_RADIUS);
        if (i < sight->mine.tower_count ? !(piece->asleep && piece->locked) : near) {
            band_join(&fight->mine, piece);
        }
    }
    for (int32_t i = sight->theirs.tower_count; i < sight->theirs.count; i++) {
        const Piece *piece = &sight->theirs.items[i];
        if (rough_distance(piece->at, place) < FIGHT_RADIUS) {
            band_join(&fight->theirs, piece);
        }
    }
}

// NULL for a piece that is not in the fight.
static Squad *squad_of(Force *band, const Piece *piece) {
    for (int32_t i = 0; i < band->count; i++) {
        Squad *squad = &band->squads[i];
        if (squad->traits == piece->traits && rough_distance(squad->at, piece->at) < SQUAD_RADIUS) {
            return squad;
        }
    }
    return NULL;
}

static void cast_spell(const Sight *sight, const Impact *cast, Vec place, Force *enemies) {
    int32_t damages[MAX_UNITS];
    aim_damages(sight, cast, place, damages);
    for (int32_t j = sight->theirs.tower_count; j < sight->theirs.count; j++) {
        const Piece *member = &sight->theirs.items[j];
        Squad *squad = damages[j] == NONE ? NULL : squad_of(enemies, member);
        if (squad != NULL) {
            squad->health -= damages[j];
            squad->ready_at = max_i32(squad->ready_at, cast->stop);
            squad->slow = cast->slow;
            squad->slowed_until = cast->slow_time;
        }
    }
}

static void add_card(const Sight *sight, const CardTraits *card, Vec place, Ticks wait,
                     Fight *fight) {
    if (card->unit == NULL) {
        cast_spell(sight, &card->cast, place, &fight->theirs);
        return;
    }
    if (card->unit->landing.reach != 0) {
        Impact landing = card->unit->landing;
        landing.delay += wait + card->unit->kind->deploy_time;
        cast_spell(sight, &landing, place, &fight->theirs);
    }
    // Troops that rise one by one are taken to come together, halfway through.
    const Ticks arrival = wait + aim_delay(sight, card, place) + card->cast.lasts / 2;
    band_add(&fight->mine,
             (Squad){.traits = card->unit,
                     .at = place,
                     .count = card->count,
                     .health = card->count * (card->unit->health + card->unit->legacy),
                     .arrives_at = arrival + 1,
                     .ready_at = arrival + card->unit->kind->deploy_time});
}

Forecast forecast_around(const Sight *sight, Vec place) {
    Forecast forecast;
    gather(sight, place, &forecast.fight);
    Fight trial = forecast.fight;
    forecast.unanswered = fight_out(sight, &trial);
    return forecast;
}

Worth forecast_gain(const Sight *sight, const Forecast *forecast, const HandCard *card, Vec place) {
    Fight trial = forecast->fight;
    add_card(sight, card->traits, place, card->short_for, &trial);
    return outcome_worth(fight_out(sight, &trial)) - outcome_worth(forecast->unanswered);
}
