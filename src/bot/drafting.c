#include "tactics.h"

// What a sound deck has some of.
typedef enum {
    NEED_ANTI_AIR,
    NEED_SPLASH,
    NEED_TOWER_TAKER,
    NEED_FIGHTER,
    NEED_CHEAP,
} Need;

enum {
    NEED_COUNT = NEED_CHEAP + 1,
    CHEAP = 3 * ELIXIR,
    DEAR = 6 * ELIXIR,
};

static bool meets(const CardTraits *card, Need need) {
    const UnitTraits *unit = card->unit;
    switch (need) {
    case NEED_ANTI_AIR:
        return unit != NULL && (unit->kind->targets & REACH_AIR) != 0;
    case NEED_SPLASH:
        return card->role == ROLE_BLAST || (unit != NULL && unit->splash > 0);
    case NEED_TOWER_TAKER:
        return card->role == ROLE_TANK || card->role == ROLE_RUNNER || card->role == ROLE_SIEGE;
    case NEED_FIGHTER:
        return card->role == ROLE_FIGHTER || card->role == ROLE_GUARD;
    case NEED_CHEAP:
        return unit != NULL && card->cost <= CHEAP;
    }
    return false;
}

static int32_t appeal(const Traits *traits, const int32_t *picked, int32_t count,
                      const CardTraits *card) {
    int32_t score = 0;
    for (int32_t need = 0; need < NEED_COUNT; need++) {
        int32_t have = 0;
        for (int32_t i = 0; i < count; i++) {
            have += meets(&traits->cards[picked[i]], (Need)need);
        }
        score += meets(card, (Need)need) ? max_i32(4 - 3 * have, 0) : 0;
    }
    // A hand clogs with spells and dear cards, and the opponent may pass on more of them.
    for (int32_t i = 0; i < count; i++) {
        const CardTraits *held = &traits->cards[picked[i]];
        score -= held->unit == NULL && card->unit == NULL ? 3 : 0;
        score -= held->cost >= DEAR && card->cost >= DEAR ? 3 : 0;
    }
    return score;
}

int32_t drafting_choice(const Traits *traits, const int32_t *picked, int32_t count,
                        const int32_t pair[2]) {
    return appeal(traits, picked, count, &traits->cards[pair[1]]) >
           appeal(traits, picked, count, &traits->cards[pair[0]]);
}
