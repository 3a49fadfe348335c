// Reading a run.
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "internal.h"

Rng run_stream(const Run *run, Draw draw, int32_t row, int32_t lane) {
    const int32_t place = (run->act * MAX_MAP_ROWS + row) * MAP_LANES + lane;
    return rng_stream(hash_mix(run->seed, draw), (uint64_t)place);
}

// The rest is zeroed, so that equal runs have equal bytes.
void run_copy_id(char id[ID_SIZE], const char *from) {
    memset(id, 0, ID_SIZE);
    utf8_copy_clean(id, ID_SIZE, from);
}

const Stop *run_stop(const Run *run) {
    return run->phase == RUN_NONE || run->row == NONE ? NULL : &run->map.stops[run->row][run->lane];
}

bool run_can_go(const Run *run, int32_t lane) {
    if (lane < 0 || lane >= MAP_LANES) {
        return false;
    }
    const Stop *stop = run_stop(run);
    return stop == NULL ? run->map.stops[0][lane].kind != STOP_NONE : stop_leads_to(stop, lane);
}

bool run_can_reach(const Run *run, int32_t row, int32_t lane) {
    if (row <= run->row || row >= run->map.rows || lane < 0 || lane >= MAP_LANES) {
        return false;
    }
    Stop ways = {0};
    for (int32_t i = 0; i < MAP_LANES; i++) {
        ways.exits |= (uint32_t)run_can_go(run, i) << (uint32_t)i;
    }
    for (int32_t at = run->row + 1; at < row; at++) {
        uint32_t next = 0;
        for (int32_t i = 0; i < MAP_LANES; i++) {
            next |= stop_leads_to(&ways, i) ? run->map.stops[at][i].exits : 0;
        }
        ways.exits = next;
    }
    return stop_leads_to(&ways, lane);
}

const StopVisit *run_visit(const Run *run, int32_t row, int32_t lane) {
    for (const StopVisit *visit = run->visits; visit < run->visits + run->visit_count; visit++) {
        if (visit->act == run->act && visit->row == row && visit->lane == lane) {
            return visit;
        }
    }
    return NULL;
}

int32_t run_count_battles(const Run *run, int32_t *won) {
    int32_t fought = 0;
    int32_t wins = 0;
    for (const StopVisit *visit = run->visits; visit < run->visits + run->visit_count; visit++) {
        fought += stop_has_foe(visit->kind) && visit->outcome != OUTCOME_OPEN;
        wins += stop_has_foe(visit->kind) && visit->outcome == OUTCOME_WON;
    }
    if (won != NULL) {
        *won = wins;
    }
    return fought;
}

int32_t run_find_card(const Run *run, const char *id) {
    for (int32_t i = 0; i < run->card_count; i++) {
        if (strcmp(run->cards[i].card, id) == 0) {
            return i;
        }
    }
    return NONE;
}

bool run_has_relic(const Run *run, const char *id) {
    for (int32_t i = 0; i < run->relic_count; i++) {
        if (strcmp(run->relics[i], id) == 0) {
            return true;
        }
    }
    return false;
}

Deck run_deck(const Expedition *book, const Run *run) {
    Deck deck = {.count = run->card_count};
    for (int32_t i = 0; i < run->card_count; i++) {
        deck.cards[i] = rules_find_card(book->rules, run->cards[i].card);
    }
    return deck;
}

BattleSide run_side(const Expedition *book, const Run *run) {
    BattleSide side = {.deck = run_deck(book, run), .relic_count = run->relic_count};
    for (int32_t i = 0; i < run->card_count; i++) {
        side.upgraded[i] = run->cards[i].upgraded;
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        side.relics[i] = relic_book_find_relic(book->relics, run->relics[i]);
    }
    return side;
}

static Percent times(Percent a, Percent b) {
    return clamp_i32(divide_rounded(a * b, WHOLE), LEAST_SHARE, MOST_SHARE);
}

Might might_times(Might a, Might b) {
    return (Might){times(a.tower_health, b.tower_health), times(a.elixir_rate, b.elixir_rate),
                   times(a.strength, b.strength)};
}

Level run_level(const Expedition *book, const Run *run) {
    Level sum = book->levels[0];
    for (const Level *level = book->levels + 1; level <= book->levels + run->level; level++) {
        sum.might = might_times(sum.might, level->might);
        sum.repairs = times(sum.repairs, level->repairs);
        sum.prices = times(sum.prices, level->prices);
        sum.foe_relics += level->foe_relics;
    }
    return sum;
}
