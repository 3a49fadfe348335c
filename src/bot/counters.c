#include "counters.h"

#include <string.h>

#include "play.h"

enum {
    UNKNOWN = -1,
    ANSWER_AFTER = TICKS_PER_SECOND + BEAT,
    BACK_SOON = 1, // plays
};

static const SketchPrices even_prices = {.horizon = 16 * TICKS_PER_SECOND,
                                         .last_share = WHOLE,
                                         .wound_share = WHOLE,
                                         .tower = 14 * ELIXIR};

void counters_forget(Counters *counters) {
    memset(counters->savings, UNKNOWN, sizeof counters->savings);
}

static Worth loss_in(Sketch *sketch) {
    sketch_finish(sketch);
    const Losses *losses = &sketch->losses[CAMP_MINE];
    return losses->towers + losses->burnt + losses->at_home / 2;
}

// The attacker comes at a lone outer tower.
static Worth study(Counters *counters, const Sight *sight, const CardTraits *attacker,
                   const CardTraits *answer) {
    const UnitTraits *kind = &sight->traits->units[sight->ground.tower_kind];
    const Vec tower = sight->ground.tower;
    const bool raids = attacker->role == ROLE_RAID;
    const Vec from = raids ? vec_add(tower, (Vec){0, 2 * CELL})
                           : (Vec){sight_gate(sight, tower.x), -sight->ground.front};

    Sketch *field = &counters->field;
    sketch_clear(field, sight, &even_prices);
    Fighter *guard = sketch_add(field, CAMP_MINE, kind, tower, -kind->kind->deploy_time, 0);
    guard->body = kind->body;
    field->forces[CAMP_MINE].tower_count = 1;
    sketch_play(field, CAMP_THEIRS, attacker, from, 0);
    Sketch *trial = &counters->trial;
    sketch_copy(trial, field);

    const Ticks arrival = sketch_delay(sight, CAMP_THEIRS, attacker, from);
    Vec place = towards(tower, from, 3 * CELL);
    Ticks wait = max_i32(arrival, ANSWER_AFTER);
    if (answer->unit == NULL) {
        place = (Vec){from.x, from.y - (answer->cast.roll > 0 ? 3 * CELL : 0)};
        wait = arrival + BEAT - sketch_delay(sight, CAMP_MINE, answer, place);
    } else if (!raids && answer->role != ROLE_FIGHTER) {
        place = spot_centre(sight, from);
    }
    sketch_play(trial, CAMP_MINE, answer, place, wait);
    const Worth spent = answer->unit == NULL ? answer->cost / 2 : 0;
    return loss_in(field) - loss_in(trial) - spent;
}

// The tower health that `answer` saves against `attacker`, less what it loses itself; at least 0.
static Worth saving_of(Counters *counters, const Sight *sight, int32_t attacker, int32_t answer) {
    int16_t *saving = &counters->savings[attacker][answer];
    if (*saving == UNKNOWN) {
        const CardTraits *cards = sight->traits->cards;
        const bool meet = cards[attacker].unit != NULL && !traits_only_helps(&cards[answer]);
        const Worth worth = meet ? study(counters, sight, &cards[attacker], &cards[answer]) : 0;
        *saving = (int16_t)clamp_i32(worth, 0, INT16_MAX);
    }
    return *saving;
}

Worth counters_hold_worth(Counters *counters, const Sight *sight, const HandCard *card) {
    Worth most = 0;
    for (int32_t seat = 0; seat < sight->opponent_count; seat++) {
        const OpponentTally *tally = &sight->opponents[seat];
        for (int32_t i = 0; i < tally->known_count; i++) {
            if (tally->plays_to[i] > BACK_SOON) {
                continue;
            }
            Worth rest = 0;
            for (int32_t slot = 0; slot < sight->hand_count; slot++) {
                const HandCard *other = &sight->hand[slot];
                if (other != card) {
                    rest = max_i32(rest, saving_of(counters, sight, tally->known[i], other->card));
                }
            }
            most = max_i32(most, saving_of(counters, sight, tally->known[i], card->card) - rest);
        }
    }
    return most;
}

Worth counters_need(Counters *counters, const Sight *sight, const HandCard *card) {
    const Army *army = &sight->view.state.armies[side_other(sight_side(sight))];
    Worth most = 0;
    for (int32_t i = 0; i < army->unit_count; i++) {
        const Unit *unit = &army->units[i];
        const UnitTraits *traits = traits_of(sight->traits, unit);
        if (unit->card != NONE && sight->traits->cards[unit->card].unit == traits &&
            traits->kind->speed > 0 && sight_place(sight, unit->position).y < 0) {
            const Worth saving = saving_of(counters, sight, unit->card, card->card);
            most = max_i32(most, scale_i32(saving, unit->health, traits->health));
        }
    }
    return most;
}

Worth counters_answer_held(Counters *counters, const Sight *sight, int32_t card) {
    Worth shown = 0;
    Worth held = 0;
    for (int32_t seat = 0; seat < sight->opponent_count; seat++) {
        const OpponentTally *tally = &sight->opponents[seat];
        for (int32_t i = 0; i < tally->known_count; i++) {
            const Worth saving = saving_of(counters, sight, card, tally->known[i]);
            const Worth cost = sight->traits->cards[tally->known[i]].cost;
            shown = max_i32(shown, saving);
            if (tally->plays_to[i] == 0 && cost <= tally->elixir + ELIXIR) {
                held = max_i32(held, saving);
            }
        }
    }
    return held - shown;
}
