// Worth is in rough points, of which a common relic has 40.
#include "expedition/pilot.h"

enum {
    RELIC_WORTH = 40,
    RARITY_WORTH = 10,
    UPGRADE_WORTH = 30,
    PRESET_WORTH = 8, // for each ready-made deck that holds the card
    PRESETS_COUNTED = 4,
    WARNING_WORTH = 25,
    EASY_AVERAGE = 36, // a deck's cost, in tenths, above which each tenth is worth 3 less
    HEALTH_A_POINT = 25,
    STANDING_WORTH = 40, // of a tower that shoots, besides its health
    GOLD_A_POINT = 4,
    BOLD_HEALTH = 70, // percent of the towers' health, above which elite foes are sought
};

typedef struct {
    int32_t offer; // NONE to leave
    int32_t slot;
} PilotPick;

static Percent health_left(const Expedition *book, const Run *run) {
    int32_t health = 0;
    int32_t limit = 0;
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        health += run->towers[tower];
        limit += run_tower_limit(book, run, tower);
    }
    return scale_i32(health, WHOLE, limit);
}

static int32_t stop_worth(const Run *run, Percent health, StopKind kind) {
    switch (kind) {
    case STOP_BATTLE:
        return health - 2 * WHOLE / 3 + RELIC_WORTH / 2;
    case STOP_ELITE:
        return 3 * (health - BOLD_HEALTH);
    case STOP_PUZZLE:
        return RELIC_WORTH / 2;
    case STOP_CAMP:
        return max_i32(UPGRADE_WORTH, 2 * (WHOLE - health));
    case STOP_TRADER:
        return run->gold / GOLD_A_POINT;
    case STOP_NONE:
    case STOP_BOSS:
        break;
    }
    return 0;
}

// The best way to the boss, as if the towers and the purse stayed as they are.
int32_t pilot_lane(const Expedition *book, const Run *run) {
    const Percent health = health_left(book, run);
    int32_t ahead[MAX_MAP_ROWS + 1][MAP_LANES] = {{0}};
    for (int32_t row = run->map.rows - 1; row > run->row; row--) {
        for (int32_t lane = 0; lane < MAP_LANES; lane++) {
            const Stop *stop = &run->map.stops[row][lane];
            int32_t best = stop->exits == 0 ? 0 : INT32_MIN;
            for (int32_t to = 0; to < MAP_LANES; to++) {
                best = stop_leads_to(stop, to) ? max_i32(best, ahead[row + 1][to]) : best;
            }
            ahead[row][lane] = stop_worth(run, health, stop->kind) + best * 3 / 4;
        }
    }
    const int32_t *next = ahead[run->row + 1];
    int32_t chosen = NONE;
    for (int32_t lane = 0; lane < MAP_LANES; lane++) {
        if (run_can_go(run, lane) && (chosen == NONE || next[lane] > next[chosen])) {
            chosen = lane;
        }
    }
    return chosen;
}

static int32_t card_worth(const Expedition *book, const BattleSide *side, int32_t slot) {
    const DeckBook *decks = &book->content->decks;
    const int32_t card = side->deck.cards[slot];
    int32_t presets = 0;
    for (int32_t i = 0; i < decks->preset_count; i++) {
        presets += deck_find(&decks->presets[i].deck, card) != NONE;
    }
    return min_i32(presets, PRESETS_COUNTED) * PRESET_WORTH + side->upgraded[slot] * UPGRADE_WORTH;
}

static int32_t side_worth(const Expedition *book, const BattleSide *side) {
    const char *warnings[MAX_DECK_WARNINGS];
    int32_t worth = -WARNING_WORTH * deck_warnings(book->rules, &side->deck, warnings) -
                    3 * max_i32(deck_average_cost(book->rules, &side->deck) - EASY_AVERAGE, 0);
    for (int32_t slot = 0; slot < side->deck.count; slot++) {
        worth += card_worth(book, side, slot);
    }
    for (int32_t i = 0; i < side->relic_count; i++) {
        worth += RELIC_WORTH * relic_suits_side(book->relics, side->relics[i], side);
    }
    return worth;
}

static int32_t swap_worth(const Expedition *book, const Run *run, const RunOffer *offer,
                          int32_t slot) {
    BattleSide side = run_side(book, run);
    const int32_t before = side_worth(book, &side);
    side.deck.cards[slot] = rules_find_card(book->rules, offer->id);
    side.upgraded[slot] = offer->upgraded;
    return side_worth(book, &side) - before;
}

static int32_t relic_worth(const Expedition *book, const Run *run, const char *id) {
    const Relic *relic = &book->relics->relics[relic_book_find_relic(book->relics, id)];
    // Upgrades catch up, so that a run has some of each.
    return RELIC_WORTH + RARITY_WORTH * ((int32_t)relic->rarity - relic->has_price) -
           2 * run->relic_count;
}

static int32_t offer_worth(const Expedition *book, const Run *run, const RunOffer *offer,
                           int32_t slot) {
    switch (offer->kind) {
    case OFFERED_CARD:
        return swap_worth(book, run, offer, slot);
    case OFFERED_UPGRADE:
        return UPGRADE_WORTH + book->rules->cards[rules_find_card(book->rules, offer->id)].cost;
    case OFFERED_RELIC:
        return relic_worth(book, run, offer->id);
    case OFFERED_MENDING:
        return run_mendable(book, run, offer->amount) / HEALTH_A_POINT;
    case OFFERED_REBUILDING:
        break;
    }
    return STANDING_WORTH +
           scale_i32(run_tower_limit(book, run, RUN_LEFT_TOWER), offer->amount, WHOLE) /
               HEALTH_A_POINT;
}

static PilotPick pilot_pick(const Expedition *book, const Run *run) {
    PilotPick pick = {NONE, NONE};
    int32_t best = 0;
    for (int32_t i = 0; i < run->offer_count; i++) {
        const RunOffer *offer = &run->offers[i];
        for (int32_t slot = 0; slot < (offer->kind == OFFERED_CARD ? run->card_count : 1); slot++) {
            const int32_t worth =
                run_refusal(book, run, i, slot) != NULL
                    ? 0
                    : offer_worth(book, run, offer, slot) - offer->price / GOLD_A_POINT;
            if (worth > best) {
                best = worth;
                pick = (PilotPick){i, slot};
            }
        }
    }
    return pick;
}

static bool fight(const Expedition *book, Run *run, BotLevel level, Error *error) {
    Match *match = fight_create(book, run, match_bot_player(level), 0, error);
    if (match == NULL) {
        return false;
    }
    BattleEnd end = fight_end(book, run, match);
    while (end.outcome == OUTCOME_OPEN) {
        fight_script(book, run, match);
        match_step(match);
        end = fight_end(book, run, match);
    }
    match_destroy(match);
    return run_end_battle(book, run, &end);
}

bool pilot_step(const Expedition *book, Run *run, BotLevel level, Error *error) {
    if (run->phase == RUN_AT_BATTLE) {
        return fight(book, run, level, error);
    }
    if (run->phase == RUN_AT_MAP) {
        return run_go(book, run, pilot_lane(book, run));
    }
    const PilotPick pick = pilot_pick(book, run);
    return run_take(book, run, pick.offer, pick.slot) || run_leave(book, run) ||
           error_set(error, "the run is over");
}
