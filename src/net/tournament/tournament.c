// What each event does to a tournament, and what may happen next.
#include "pairings.h"

const char *format_id(Format format) {
    static const char *const ids[] = {"free_play", "winner_stays", "round_robin", "knockout"};
    return ids[format];
}

const char *format_name(Format format) {
    static const char *const names[] = {"Free play", "Winner stays", "Round robin", "Knockout"};
    return names[format];
}

static EntrantSet entrants_of(const Pairing *pairing) {
    EntrantSet set = 0;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        set |= pairing->entrants[side] != NONE ? entrant_bit(pairing->entrants[side]) : 0;
    }
    return set;
}

static bool is_playable(const Pairing *pairing) {
    return pairing->stage != PAIRING_DONE && pairing->entrants[SIDE_BLUE] != NONE &&
           pairing->entrants[SIDE_RED] != NONE;
}

static EntrantSet find_withdrawn(const Tournament *tournament) {
    EntrantSet set = 0;
    for (int32_t i = 0; i < tournament->entrant_count; i++) {
        set |= tournament->entrants[i].withdrawn ? entrant_bit(i) : 0;
    }
    return set;
}

static EntrantSet find_unavailable(const Tournament *tournament) {
    EntrantSet set = find_withdrawn(tournament);
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        set |= pairing->stage == PAIRING_CALLED ? entrants_of(pairing) : 0;
    }
    return set;
}

static int32_t first_playable_without(const Tournament *tournament, EntrantSet left_out) {
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        if (is_playable(pairing) && (entrants_of(pairing) & left_out) == 0) {
            return i;
        }
    }
    return NONE;
}

int32_t tournament_next_call(const Tournament *tournament, EntrantSet busy) {
    return tournament->stage == TOURNAMENT_RUNNING
               ? first_playable_without(tournament, busy | find_unavailable(tournament))
               : NONE;
}

int32_t tournament_next_walkover(const Tournament *tournament) {
    const EntrantSet withdrawn = find_withdrawn(tournament);
    if (withdrawn == 0 || tournament->stage != TOURNAMENT_RUNNING) {
        return NONE;
    }
    // A round robin keeps a leaver's pairings for as long as anyone else has one to play.
    const bool kept = tournament->format == FORMAT_ROUND_ROBIN &&
                      first_playable_without(tournament, withdrawn) != NONE;
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        if (is_playable(pairing) && (entrants_of(pairing) & withdrawn) != 0 &&
            (!kept || pairing->stage == PAIRING_CALLED)) {
            return i;
        }
    }
    return NONE;
}

int32_t tournament_entrant_of(const Tournament *tournament, int32_t member) {
    for (int32_t i = 0; i < tournament->entrant_count && member != NONE; i++) {
        const int32_t *members = tournament->entrants[i].members;
        if (members[0] == member || members[1] == member) {
            return i;
        }
    }
    return NONE;
}

int32_t tournament_pairing_of(const Tournament *tournament, int32_t entrant) {
    int32_t found = NONE;
    for (int32_t i = 0; i < tournament->pairing_count; i++) {
        const Pairing *pairing = &tournament->pairings[i];
        if (pairing->stage != PAIRING_DONE && (entrants_of(pairing) & entrant_bit(entrant)) != 0 &&
            (found == NONE || pairing->stage == PAIRING_CALLED)) {
            found = i;
        }
    }
    return tournament->stage == TOURNAMENT_RUNNING ? found : NONE;
}

bool tournament_is_still_in(const Tournament *tournament, int32_t entrant) {
    return tournament->stage == TOURNAMENT_RUNNING && entrant != NONE &&
           !tournament->entrants[entrant].withdrawn &&
           (tournament->format == FORMAT_WINNER_STAYS ||
            tournament_pairing_of(tournament, entrant) != NONE);
}

static bool begin(Tournament *tournament, const TournamentEvent *event) {
    if (tournament->stage != TOURNAMENT_NONE || event->format == FORMAT_FREE_PLAY ||
        event->best_of % 2 == 0 || event->best_of > MAX_BEST_OF) {
        return false;
    }
    tournament->stage = TOURNAMENT_ENTERING;
    tournament->number = event->number;
    tournament->date = event->date;
    tournament->format = event->format;
    tournament->best_of = event->best_of;
    return true;
}

static bool enter(Tournament *tournament, const Entrant *entrant) {
    if (!tournament_has_room(tournament) ||
        tournament_entrant_of(tournament, entrant->members[0]) != NONE ||
        tournament_entrant_of(tournament, entrant->members[1]) != NONE) {
        return false;
    }
    const int32_t index = tournament->entrant_count++;
    tournament->entrants[index] = *entrant;
    tournament->line[index] = index;
    if (tournament->stage == TOURNAMENT_RUNNING) {
        pairings_add_latecomer(tournament);
    }
    return true;
}

static bool start(Tournament *tournament) {
    if (tournament->stage != TOURNAMENT_ENTERING || tournament->entrant_count < SIDE_COUNT) {
        return false;
    }
    tournament->stage = TOURNAMENT_RUNNING;
    pairings_draw(tournament);
    return true;
}

// NULL unless it has both its entrants and is yet to be settled.
static Pairing *find_playable(Tournament *tournament, int32_t index) {
    const bool exists =
        tournament->stage == TOURNAMENT_RUNNING && index < tournament->pairing_count;
    return exists && is_playable(&tournament->pairings[index]) ? &tournament->pairings[index]
                                                               : NULL;
}

static bool call(Tournament *tournament, int32_t index) {
    Pairing *pairing = find_playable(tournament, index);
    if (pairing == NULL || (entrants_of(pairing) & find_unavailable(tournament)) != 0) {
        return false;
    }
    pairing->stage = PAIRING_CALLED;
    return true;
}

static void break_tie(Tournament *tournament, int32_t index) {
    const Pairing *pairing = &tournament->pairings[index];
    const int32_t *entrants = pairing->entrants;
    const int32_t lead = pairing->scoreline.crowns[SIDE_BLUE] - pairing->scoreline.crowns[SIDE_RED];
    if (lead != 0) {
        pairings_settle(tournament, index, entrants[lead > 0 ? SIDE_BLUE : SIDE_RED],
                        SETTLED_BY_CROWNS);
    } else {
        pairings_settle(tournament, index, min_i32(entrants[SIDE_BLUE], entrants[SIDE_RED]),
                        SETTLED_BY_LOT);
    }
}

static bool score(Tournament *tournament, const TournamentEvent *event) {
    Pairing *pairing = find_playable(tournament, event->index);
    if (pairing == NULL || pairing->stage != PAIRING_CALLED) {
        return false;
    }
    scoreline_add(&pairing->scoreline, &event->score);
    const int32_t leader = scoreline_leader(&pairing->scoreline);
    if (!scoreline_is_over(&pairing->scoreline, tournament->best_of)) {
        return true;
    }
    if (leader != NONE || tournament->format != FORMAT_KNOCKOUT) {
        pairings_settle(tournament, event->index, leader != NONE ? pairing->entrants[leader] : NONE,
                        SETTLED_BY_PLAY);
    } else if (scoreline_played(&pairing->scoreline) == tournament->best_of + SPARE_MATCHES) {
        break_tie(tournament, event->index);
    }
    return true;
}

static bool walk_over(Tournament *tournament, int32_t index) {
    const Pairing *pairing = find_playable(tournament, index);
    if (pairing == NULL || (entrants_of(pairing) & find_withdrawn(tournament)) == 0) {
        return false;
    }
    const int32_t *entrants = pairing->entrants;
    const bool blue_gone = tournament->entrants[entrants[SIDE_BLUE]].withdrawn;
    int32_t winner = entrants[blue_gone ? SIDE_RED : SIDE_BLUE];
    // A bracket needs someone to go on, who may yet come back.
    if (tournament->entrants[winner].withdrawn) {
        winner = tournament->format == FORMAT_KNOCKOUT
                     ? min_i32(entrants[SIDE_BLUE], entrants[SIDE_RED])
                     : NONE;
    }
    pairings_settle(tournament, index, winner, SETTLED_BY_WALKOVER);
    return true;
}

static bool set_withdrawn(Tournament *tournament, int32_t index, bool withdrawn) {
    if (tournament->stage != TOURNAMENT_RUNNING || index >= tournament->entrant_count) {
        return false;
    }
    Entrant *entrant = &tournament->entrants[index];
    if (entrant->withdrawn == withdrawn || (!withdrawn && entrant->returns == MAX_RETURNS)) {
        return false;
    }
    entrant->withdrawn = withdrawn;
    entrant->returns += withdrawn ? 0 : 1;
    return true;
}

static bool stop(Tournament *tournament) {
    if (tournament->stage != TOURNAMENT_RUNNING) {
        return false;
    }
    tournament->stage = TOURNAMENT_OVER;
    tournament->cut_short = true;
    return true;
}

static bool act(Tournament *tournament, const TournamentEvent *event) {
    switch (event->kind) {
    case TOURNAMENT_OPENS:
        return begin(tournament, event);
    case TOURNAMENT_ENTERS:
        return enter(tournament, &event->entrant);
    case TOURNAMENT_STARTS:
        return start(tournament);
    case TOURNAMENT_CALLS:
        return call(tournament, event->index);
    case TOURNAMENT_SCORES:
        return score(tournament, event);
    case TOURNAMENT_WALKS:
        return walk_over(tournament, event->index);
    case TOURNAMENT_WITHDRAWS:
    case TOURNAMENT_READMITS:
        return set_withdrawn(tournament, event->index, event->kind == TOURNAMENT_WITHDRAWS);
    case TOURNAMENT_STOPS:
        return stop(tournament);
    }
    return false;
}

bool tournament_apply(Tournament *tournament, const TournamentEvent *event) {
    const bool applied = act(tournament, event);
    if (applied && tournament->stage == TOURNAMENT_RUNNING) {
        pairings_move_on(tournament);
    }
    return applied;
}
