// The steps that lead a run from its beginning to its end.
#include <string.h>

#include "internal.h"

static void enter_act(const Expedition *book, Run *run, int32_t act) {
    run->act = act;
    run->row = NONE;
    run->lane = 0;
    run_draw_map(book, run);
}

void run_begin(const Expedition *book, const RunRequest *request, Run *run) {
    const Start *start = &book->starts[request->start];
    memset(run, 0, sizeof *run);
    run->phase = RUN_AT_MAP;
    run->seed = request->seed;
    run->level = request->level;
    run->day = request->day;
    run->gold = book->gold;
    run_copy_id(run->start, start->id);
    for (; run->card_count < start->deck.count; run->card_count++) {
        run_copy_id(run->cards[run->card_count].card,
                    book->rules->cards[start->deck.cards[run->card_count]].id);
    }
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        run->towers[tower] = run_tower_limit(book, run, tower);
    }
    enter_act(book, run, 0);
}

static void clear_stop(Run *run, RunPhase phase) {
    run->phase = phase;
    run->offer_count = 0;
    run->picks = 0;
    memset(run->offers, 0, sizeof run->offers);
    memset(run->replay, 0, sizeof run->replay);
}

static bool is_at_last_boss(const Expedition *book, const Run *run) {
    return run_stop(run)->kind == STOP_BOSS && run->act + 1 >= book->act_count;
}

static void move_on(const Expedition *book, Run *run) {
    clear_stop(run, is_at_last_boss(book, run) ? RUN_WON : RUN_AT_MAP);
    if (run->phase == RUN_AT_MAP && run_stop(run)->kind == STOP_BOSS) {
        enter_act(book, run, run->act + 1);
    }
}

bool run_go(const Expedition *book, Run *run, int32_t lane) {
    if (run->phase != RUN_AT_MAP || !run_can_go(run, lane)) {
        return false;
    }
    run->row++;
    run->lane = lane;
    run->last = (Aftermath){0};
    const Stop *stop = run_stop(run);
    StopVisit *visit = &run->visits[run->visit_count++];
    *visit = (StopVisit){.kind = stop->kind, .act = run->act, .row = run->row, .lane = lane};
    run_copy_id(visit->id, stop->id);
    clear_stop(run, run_phase_at(stop->kind));
    if (run_is_choosing(run)) {
        run_draw_offers(book, run);
    }
    return true;
}

bool run_take(const Expedition *book, Run *run, int32_t offer, int32_t slot) {
    if (run_refusal(book, run, offer, slot) != NULL ||
        (run->offers[offer].kind == OFFERED_CARD && slot == NONE)) {
        return false;
    }
    RunOffer *taken = &run->offers[offer];
    taken->taken = true;
    run->gold -= taken->price;
    run_receive(book, run, taken, slot);
    if (--run->picks <= 0) {
        move_on(book, run);
    }
    return true;
}

bool run_leave(const Expedition *book, Run *run) {
    if (!run_is_choosing(run)) {
        return false;
    }
    move_on(book, run);
    return true;
}

static void note_outcome(Run *run, Outcome outcome) {
    run->last = (Aftermath){.outcome = outcome};
    if (run->phase == RUN_AT_BATTLE) {
        run->visits[run->visit_count - 1].outcome = outcome;
    }
}

bool run_give_up(Run *run) {
    if (!run_is_live(run)) {
        return false;
    }
    note_outcome(run, OUTCOME_YIELDED);
    clear_stop(run, RUN_LOST);
    return true;
}

static void set_tower(Run *run, RunTower tower, int32_t health) {
    run->last.damage[tower] = max_i32(run->towers[tower] - health, 0);
    run->towers[tower] = health;
}

// No tower falls by it, so a puzzle never ends a run.
static void pay_stake(const Expedition *book, Run *run) {
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        const int32_t stake =
            scale_i32(run_tower_limit(book, run, tower), book->terms[STOP_PUZZLE].stake, WHOLE);
        if (run->towers[tower] > 0) {
            set_tower(run, tower, max_i32(run->towers[tower] - stake, 1));
        }
    }
}

static void reward(const Expedition *book, Run *run) {
    const StopTerms *terms = &book->terms[run_stop(run)->kind];
    clear_stop(run, RUN_AT_PRIZE);
    if (!is_at_last_boss(book, run)) {
        run->last.gold = min_i32(terms->gold, MAX_GOLD - run->gold);
        run->gold += run->last.gold;
        run_mend(book, run, run_repair(book, run, terms->mending));
        for (int32_t i = 0; i < RUN_KING; i++) {
            run_rebuild(book, run, run_repair(book, run, terms->rebuilding));
        }
        run_draw_offers(book, run);
    }
    if (run->offer_count == 0) {
        move_on(book, run);
    }
}

bool run_end_battle(const Expedition *book, Run *run, const BattleEnd *end) {
    if (run->phase != RUN_AT_BATTLE || end->outcome == OUTCOME_OPEN) {
        return false;
    }
    const bool is_puzzle = run_stop(run)->kind == STOP_PUZZLE;
    const bool won = end->outcome == OUTCOME_WON;
    note_outcome(run, is_puzzle && !won ? OUTCOME_MISSED : end->outcome);
    run->fought = (Ticks)min_i64((int64_t)run->fought + end->length, INT32_MAX);
    for (RunTower tower = 0; tower < RUN_TOWERS && !is_puzzle; tower++) {
        set_tower(run, tower,
                  clamp_i32(end->towers[tower], won && tower == RUN_KING,
                            run_tower_limit(book, run, tower)));
    }
    if (won) {
        reward(book, run);
    } else if (is_puzzle) {
        pay_stake(book, run);
        move_on(book, run);
    } else {
        clear_stop(run, RUN_LOST);
    }
    return true;
}
