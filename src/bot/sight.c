// One look at the match: the hand, the units and the tallies.
#include "sight.h"

#include "sim/readout.h"

enum {
    TOWER_WORTH = 14 * ELIXIR, // the health of an outer tower
    CROWN_WORTH = 8 * ELIXIR,  // and its fall
    LONGEST_WAIT = 3 * TICKS_PER_SECOND,
    MARK_LASTS = 8 * TICKS_PER_SECOND,
};

bool sight_opens(const Sight *sight) {
    const SimState *known = &sight->view.state;
    return known->seats[sight->seat].plays == 0 && known->clock >= sight->opens_at &&
           sight->theirs.worth == 0 && !sight->ground.unguarded;
}

bool sight_has_mark(const Sight *sight) {
    const Ticks made_at = sight->view.mate_mark.tick;
    return made_at > 0 && sight->view.state.tick - made_at < MARK_LASTS;
}

bool sight_is_marked(const Sight *sight, Vec place, Distance radius) {
    return sight_has_mark(sight) && rough_distance(sight->mark, place) <= radius;
}

// A tunnel's end is hidden, and is taken to be before the nearer of the bot's towers.
static void guess_tunnels(Sight *sight) {
    SimState *known = &sight->view.state;
    Army *enemy = &known->armies[side_other(sight_side(sight))];
    for (int32_t i = 0; i < enemy->unit_count; i++) {
        Unit *unit = &enemy->units[i];
        if (unit->activity == ACTIVITY_BURROWING) {
            const Distance ahead = -sight->ground.front + 4 * CELL;
            const Distance across = sight_place(sight, unit->position).x;
            unit->waypoint = sight_place(sight, (Vec){sight_gate(sight, across), ahead});
        }
    }
}

static Piece see_unit(const Sight *sight, const Unit *unit, bool friendly) {
    const UnitTraits *traits = traits_of(sight->traits, unit);
    const Ticks now = sight->view.state.tick;
    const bool moving = unit->activity == ACTIVITY_WALKING || unit->activity == ACTIVITY_JUMPING;
    // A dash, a leap or a drag is over before any answer lands.
    const Vec at = unit_is_carried(unit) ? unit->waypoint : unit->position;
    Piece piece = {
        .traits = traits,
        .at = sight_place_of(sight, friendly, at),
        .health = unit->health,
        .cloaked_for = max_i32(unit_status_until(unit, STATUS_CLOAKED) - now - sight->lead, 0),
        .faded = traits->kind->fades_after > 0 && now >= unit->exposed_until,
        .underground = unit->cover == COVER_UNDERGROUND,
        .asleep = unit->activity == ACTIVITY_ASLEEP,
    };
    if (traits->kind->tower != TOWER_NONE) {
        return piece;
    }
    piece.health += unit_status_strength(unit, STATUS_SHIELDED, now);
    piece.worth = traits_worth_left(traits, piece.health);
    if (moving) {
        piece.velocity = sight_place_of(sight, friendly, unit->velocity);
        const Ticks lead = min_i32(sight->lead, 2 * TICKS_PER_SECOND);
        piece.at.x += piece.velocity.x * lead / TICKS_PER_SECOND;
        piece.at.y += piece.velocity.y * lead / TICKS_PER_SECOND;
    }
    return piece;
}

static bool ability_is_ready(const Sight *sight, const Unit *unit, Ticks reaction) {
    const SimState *known = &sight->view.state;
    const Seat *seat = &known->seats[sight->seat];
    return unit->id == seat->champion && known->tick + reaction >= seat->ability_at &&
           sight->elixir >= sight->rules->cards[unit->card].ability_cost * ELIXIR &&
           unit->activity != ACTIVITY_DEPLOYING && !unit_is_carried(unit) &&
           !unit_is_held(unit, known->tick + reaction);
}

static void see_army(Sight *sight, Side side, Ticks reaction) {
    const bool friendly = side == sight_side(sight);
    Pieces *pieces = friendly ? &sight->mine : &sight->theirs;
    const Army *army = &sight->view.state.armies[side];
    const bool locked = army_king_is_locked(army, sight->arena);
    pieces->count = 0;
    pieces->tower_count = 0;
    pieces->worth = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        if (army->units[i].activity == ACTIVITY_BURROWING) {
            continue;
        }
        Piece piece = see_unit(sight, &army->units[i], friendly);
        piece.locked = locked && piece.traits->kind->tower == TOWER_KING;
        pieces->tower_count += piece.traits->kind->tower != TOWER_NONE;
        pieces->worth += piece.worth;
        if (friendly && ability_is_ready(sight, &army->units[i], reaction)) {
            sight->champion = &pieces->items[pieces->count];
        }
        pieces->items[pieces->count++] = piece;
    }
}

Ticks sight_wait_for(const Sight *sight, Worth cost) {
    const Worth lacking = cost - sight->elixir;
    return lacking <= 0
               ? 0
               : 1 + scale_i32(lacking, sight->period_ms, ELIXIR * 1000 / TICKS_PER_SECOND);
}

Ticks sight_wait_for_any(const Sight *sight) {
    Ticks wait = LONGEST_WAIT;
    for (int32_t i = 0; i < sight->hand_count; i++) {
        wait = min_i32(wait, sight->hand[i].short_for);
    }
    return wait;
}

static void see_hand(Sight *sight, Ticks reaction) {
    const SimState *known = &sight->view.state;
    const Seat *seat = &known->seats[sight->seat];
    const Mode *mode = sight->mode;
    sight->period_ms =
        mode_elixir_period(mode, sight_side(sight), mode_elixir_phase(mode, known->clock));
    sight->cap = mode_elixir_cap(mode, sight_side(sight)) * ELIXIR;
    // A tick short, so that rounding never leaves the play unpaid for.
    const Worth income =
        scale_i32(reaction - 1, ELIXIR * 1000 / TICKS_PER_SECOND, sight->period_ms);
    sight->elixir = min_i32(seat->elixir + income, sight->cap);
    sight->room = sight->cap - sight->elixir;
    for (int32_t i = 0; i < mode->deck_size; i++) {
        Ticks *drawn_at = &sight->drawn_at[seat->order[i]];
        if (i >= mode->hand_size || *drawn_at == NONE) {
            *drawn_at = i < mode->hand_size ? known->clock : NONE;
        }
    }
    sight->hand_count = 0;
    for (int32_t slot = 0; slot < mode->hand_size; slot++) {
        const int32_t deck_index = seat->order[slot];
        const int32_t card = sim_card_played(sight->rules, seat, seat->deck[deck_index]);
        const Worth cost = sim_card_cost(sight->rules, seat, seat->deck[deck_index]) * ELIXIR;
        if (card == NONE || cost > sight->cap ||
            (card_is_champion(&sight->rules->cards[card]) &&
             seat_champion(known, sight->seat) != NULL)) {
            continue;
        }
        sight->hand[sight->hand_count++] = (HandCard){
            .traits = &sight->traits->cards[card],
            .card = card,
            .deck_index = deck_index,
            .cost = cost,
            .held = known->clock - sight->drawn_at[deck_index],
            .short_for = sight_wait_for(sight, cost),
        };
    }
}

void sight_reset(Sight *sight) {
    sight->arena = NULL;
    for (int32_t i = 0; i < MAX_DECK; i++) {
        sight->drawn_at[i] = NONE;
    }
}

void sight_look(Sight *sight, const SimState *state, const History *history, Ticks reaction,
                Ticks delay) {
    const Side side = sight_side(sight);
    const Arena *arena = &sight->rules->arenas[state->arena];
    sight->mode = &sight->rules->modes[state->mode];
    if (sight->arena != arena) {
        sight->arena = arena;
        sight_survey(sight);
    }
    sight->lead = reaction + delay;
    seat_view_build(&sight->view, state, history, sight->seat);
    if (state->phase == PHASE_DRAFT) {
        return;
    }
    guess_tunnels(sight);
    sight->their_elixir = 0;
    sight->opponent_count = 0;
    for (int32_t seat = (int32_t)side_other(side); seat < state->seat_count; seat += SIDE_COUNT) {
        OpponentTally *tally = &sight->opponents[sight->opponent_count++];
        *tally = tally_of(sight->rules, &sight->view, seat);
        sight->their_elixir = max_i32(sight->their_elixir, tally->elixir);
    }

    const SimState *known = &sight->view.state;
    sight->time_left = ticks_left(known, sight->mode);
    sight->crown_lead = known->armies[side].crowns - known->armies[side_other(side)].crowns;
    sight->mark = sight_place(sight, arena_from_world(arena, side, sight->view.mate_mark.at));
    see_hand(sight, reaction);
    sight->champion = NULL;
    see_army(sight, side, reaction);
    see_army(sight, side_other(side), reaction);
}

const Piece *pieces_nearest_tower(const Pieces *pieces, Vec place) {
    const Piece *nearest = NULL;
    for (int32_t i = 0; i < pieces->tower_count; i++) {
        const Piece *tower = &pieces->items[i];
        if (!tower->locked && (nearest == NULL || rough_distance(tower->at, place) <
                                                      rough_distance(nearest->at, place))) {
            nearest = tower;
        }
    }
    return nearest;
}

const Piece *pieces_weakest_tower(const Pieces *pieces) {
    const Piece *weakest = NULL;
    for (int32_t i = 0; i < pieces->tower_count; i++) {
        const Piece *tower = &pieces->items[i];
        if (!tower->locked && (weakest == NULL || tower->health < weakest->health)) {
            weakest = tower;
        }
    }
    return weakest;
}

Worth pieces_worth_near(const Pieces *pieces, Vec place, Distance radius) {
    Worth worth = 0;
    for (int32_t i = pieces->tower_count; i < pieces->count; i++) {
        if (rough_distance(pieces->items[i].at, place) <= radius) {
            worth += pieces->items[i].worth;
        }
    }
    return worth;
}

Worth sight_spells_near(const Sight *sight, Vec place, Distance radius) {
    const Army *army = &sight->view.state.armies[sight_side(sight)];
    Worth worth = 0;
    for (int32_t i = 0; i < army->shot_count; i++) {
        const Shot *shot = &army->shots[i];
        const CardTraits *card = shot->card == NONE ? NULL : &sight->traits->cards[shot->card];
        if (card != NULL && shot->effect == card->card->on_cast && card->role == ROLE_BLAST &&
            rough_distance(sight_place(sight, shot->aim), place) <= radius) {
            worth += card->cost;
        }
    }
    return worth;
}

Worth sight_tower_worth(const Sight *sight, int32_t health, int32_t damage) {
    const int32_t full = sight->ground.tower_health;
    const int32_t lost = min_i32(min_i32(damage, health), 4 * full);
    return scale_i32(lost, TOWER_WORTH, full) + (damage >= health ? CROWN_WORTH : 0);
}
