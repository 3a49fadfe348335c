// Whether a run that was read from a file holds together, and whether the data can play it.
#include <string.h>

#include "internal.h"

static const char *position_fault(const Run *run) {
    const Stop *stop = run_stop(run);
    if (stop == NULL) {
        return run->phase == RUN_AT_MAP || run->phase == RUN_LOST ? NULL : "it is at no stop";
    }
    if (run->row >= run->map.rows || stop->kind == STOP_NONE) {
        return "it is at no stop";
    }
    if (run->visit_count == 0 ||
        run_visit(run, run->row, run->lane) != &run->visits[run->visit_count - 1]) {
        return "its last visit is not to the present stop";
    }
    const bool suits = run_is_over(run) || run->phase == run_phase_at(stop->kind) ||
                       (run->phase == RUN_AT_MAP && stop->kind != STOP_BOSS) ||
                       (run->phase == RUN_AT_PRIZE && stop_is_fought(stop->kind));
    return suits ? NULL : "its phase does not suit its stop";
}

const char *run_fault(const Run *run) {
    const char *fault = map_fault(&run->map);
    if (fault != NULL) {
        return fault;
    }
    if (run->visit_count > run->act * MAX_MAP_ROWS + run->row + 1) {
        return "it has more visits than stops";
    }
    if (run->card_count != MAX_DECK) {
        return "its deck is not whole";
    }
    if (run_is_live(run) && run->towers[RUN_KING] == 0) {
        return "it has no king";
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        for (int32_t j = 0; j < i; j++) {
            if (strcmp(run->relics[i], run->relics[j]) == 0) {
                return "it holds a relic twice";
            }
        }
    }
    return position_fault(run);
}

static bool has_card(const Expedition *book, const char *id, Error *error) {
    const Rules *rules = book->rules;
    const int32_t card = rules_find_card(rules, id);
    return (card != NONE && mode_has_card(&rules->modes[book->mode], &rules->cards[card])) ||
           error_set(error, "there is no card '%s'", id);
}

static bool has_relic(const Expedition *book, const char *id, Error *error) {
    return relic_book_find_relic(book->relics, id) != NONE ||
           error_set(error, "there is no relic '%s'", id);
}

static bool has_stop(const Expedition *book, const Stop *stop, Error *error) {
    switch (stop->kind) {
    case STOP_BATTLE:
    case STOP_ELITE:
        return expedition_find_foe(book, stop->id) != NONE ||
               error_set(error, "there is no foe '%s'", stop->id);
    case STOP_BOSS:
        return relic_book_find_boss(book->relics, stop->id) != NONE ||
               error_set(error, "there is no boss '%s'", stop->id);
    case STOP_PUZZLE:
        return expedition_find_puzzle(book, stop->id) != NONE ||
               error_set(error, "there is no puzzle '%s'", stop->id);
    case STOP_NONE:
    case STOP_CAMP:
    case STOP_TRADER:
        break;
    }
    return true;
}

static bool has_offer(const Expedition *book, const RunOffer *offer, Error *error) {
    switch (offer->kind) {
    case OFFERED_CARD:
    case OFFERED_UPGRADE:
        return has_card(book, offer->id, error);
    case OFFERED_RELIC:
        return has_relic(book, offer->id, error);
    case OFFERED_MENDING:
    case OFFERED_REBUILDING:
        break;
    }
    return true;
}

bool run_fits(const Expedition *book, const Run *run, Error *error) {
    bool fits =
        (run->act < book->act_count || error_set(error, "there is no act %d", run->act + 1)) &&
        (run->level < book->level_count ||
         error_set(error, "there is no level %d", run->level + 1));
    for (int32_t i = 0; fits && i < run->card_count; i++) {
        fits = has_card(book, run->cards[i].card, error);
    }
    for (int32_t i = 0; fits && i < run->relic_count; i++) {
        fits = has_relic(book, run->relics[i], error);
    }
    for (int32_t i = 0; fits && i < run->offer_count; i++) {
        fits = has_offer(book, &run->offers[i], error);
    }
    for (int32_t i = 0; fits && i < run->map.rows * MAP_LANES; i++) {
        fits = has_stop(book, &run->map.stops[i / MAP_LANES][i % MAP_LANES], error);
    }
    const Deck deck = run_deck(book, run);
    return fits && deck_check(book->rules, book->mode, &deck, error);
}
