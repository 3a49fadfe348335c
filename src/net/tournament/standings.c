#include <stdlib.h>

#include "net/tournament.h"

static bool is_counted(const Pairing *pairing) {
    return pairing->stage == PAIRING_DONE && pairing->settled_by != SETTLED_BY_BYE;
}

static int32_t points_from(const Pairing *pairing, int32_t entrant) {
    if (pairing->winner == NONE) {
        return pairing->settled_by == SETTLED_BY_WALKOVER ? 0 : 1;
    }
    return pairing->winner == entrant ? 2 : 0;
}

static void count_pairing(const Pairing *pairing, Side side, Standing *standing) {
    const Scoreline *scoreline = &pairing->scoreline;
    const int32_t points = points_from(pairing, standing->entrant);
    standing->points += points;
    standing->wins += points == 2 ? 1 : 0;
    standing->draws += points == 1 ? 1 : 0;
    standing->losses += points == 0 ? 1 : 0;
    standing->match_lead += scoreline->wins[side] - scoreline->wins[side_other(side)];
    standing->crown_lead += scoreline->crowns[side] - scoreline->crowns[side_other(side)];
}

static int compare(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    const int32_t orders[] = {
        b->reach - a->reach,           b->points - a->points,         b->among_ties - a->among_ties,
        b->match_lead - a->match_lead, b->crown_lead - a->crown_lead,
    };
    for (int32_t i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return a->entrant - b->entrant;
}

void tournament_standings(const Tournament *tournament, Standing standings[MAX_ENTRANTS]) {
    const Pairing *const end = tournament->pairings + tournament->pairing_count;
    for (int32_t i = 0; i < MAX_ENTRANTS; i++) {
        standings[i] = (Standing){.entrant = i};
    }
    for (const Pairing *pairing = tournament->pairings; pairing < end; pairing++) {
        if (tournament->format == FORMAT_KNOCKOUT && pairing->winner != NONE) {
            standings[pairing->winner].reach = pairing->round + 1;
        }
        for (Side side = SIDE_BLUE; side <= SIDE_RED && is_counted(pairing); side++) {
            count_pairing(pairing, side, &standings[pairing->entrants[side]]);
        }
    }
    for (const Pairing *pairing = tournament->pairings; pairing < end; pairing++) {
        for (Side side = SIDE_BLUE; side <= SIDE_RED && is_counted(pairing); side++) {
            Standing *standing = &standings[pairing->entrants[side]];
            if (standing->points == standings[pairing->entrants[side_other(side)]].points) {
                standing->among_ties += points_from(pairing, standing->entrant);
            }
        }
    }
    qsort(standings, (size_t)tournament->entrant_count, sizeof *standings, compare);
}

int32_t tournament_champion(const Tournament *tournament) {
    if (tournament->stage != TOURNAMENT_OVER) {
        return NONE;
    }
    Standing standings[MAX_ENTRANTS];
    tournament_standings(tournament, standings);
    return tournament->cut_short && standings[0].wins == 0 ? NONE : standings[0].entrant;
}
