#include "pairings.h"

static void add_pairing(Tournament *tournament, int32_t round, int32_t blue, int32_t red) {
    tournament->pairings[tournament->pairing_count++] =
        (Pairing){.round = round, .entrants = {blue, red}, .winner = NONE};
    tournament->round_count = max_i32(tournament->round_count, round + 1);
}

// One stays put while the others turn round a ring. With an odd number, whoever faces the empty
// place rests.
static void draw_round_robin(Tournament *tournament) {
    const int32_t count = tournament->entrant_count;
    const int32_t ring = count - 1 + count % 2;
    for (int32_t round = 0; round < ring; round++) {
        if (ring < count) {
            add_pairing(tournament, round, round, ring);
        }
        for (int32_t i = 1; i <= ring / 2; i++) {
            add_pairing(tournament, round, (round + i) % ring, (round + ring - i) % ring);
        }
    }
}

static int32_t first_round_size(const Tournament *tournament) {
    return (tournament->pairing_count + 1) / 2;
}

static int32_t *place_after(Tournament *tournament, int32_t index) {
    return &tournament->pairings[first_round_size(tournament) + index / 2].entrants[index % 2];
}

int32_t knockout_feeder(const Tournament *tournament, int32_t pairing, Side side) {
    const int32_t later = pairing - first_round_size(tournament);
    return later < 0 ? NONE : 2 * later + (int32_t)side;
}

// Each entrant faces its opposite in the draw, which spreads the byes over the bracket and never
// puts two together.
static void draw_knockout(Tournament *tournament) {
    int32_t order[MAX_ENTRANTS] = {0};
    int32_t size = 1;
    for (; size < tournament->entrant_count; size *= 2) {
        for (int32_t place = 2 * size - 2; place >= 0; place -= 2) {
            order[place] = order[place / 2];
            order[place + 1] = 2 * size - 1 - order[place];
        }
    }
    for (int32_t i = 0; i < size; i += 2) {
        add_pairing(tournament, 0, order[i],
                    order[i + 1] < tournament->entrant_count ? order[i + 1] : NONE);
    }
    for (int32_t round = 1, width = size / 4; width > 0; round++, width /= 2) {
        for (int32_t i = 0; i < width; i++) {
            add_pairing(tournament, round, NONE, NONE);
        }
    }
    for (int32_t i = 0; i < size / 2; i++) {
        const int32_t *entrants = tournament->pairings[i].entrants;
        if (entrants[SIDE_RED] == NONE) {
            pairings_settle(tournament, i, entrants[SIDE_BLUE], SETTLED_BY_BYE);
        }
    }
}

void pairings_draw(Tournament *tournament) {
    if (tournament->format == FORMAT_ROUND_ROBIN) {
        draw_round_robin(tournament);
    } else if (tournament->format == FORMAT_KNOCKOUT) {
        draw_knockout(tournament);
    }
}

// One whose holder has not gone on to play.
static int32_t find_open_bye(const Tournament *tournament) {
    const int32_t size = first_round_size(tournament);
    for (int32_t i = 0; i < size; i++) {
        if (tournament->pairings[i].entrants[SIDE_RED] == NONE &&
            tournament->pairings[size + i / 2].stage == PAIRING_WAITING) {
            return i;
        }
    }
    return NONE;
}

bool tournament_has_room(const Tournament *tournament) {
    if (tournament->entrant_count == MAX_ENTRANTS) {
        return false;
    }
    if (tournament->stage != TOURNAMENT_RUNNING) {
        return tournament->stage == TOURNAMENT_ENTERING;
    }
    return tournament->format != FORMAT_KNOCKOUT || find_open_bye(tournament) != NONE;
}

void pairings_add_latecomer(Tournament *tournament) {
    const int32_t late = tournament->entrant_count - 1;
    if (tournament->format == FORMAT_ROUND_ROBIN) {
        for (int32_t other = 0; other < late; other++) {
            add_pairing(tournament, tournament->round_count, other, late);
        }
    } else if (tournament->format == FORMAT_KNOCKOUT) {
        const int32_t index = find_open_bye(tournament);
        Pairing *bye = &tournament->pairings[index];
        *bye = (Pairing){.entrants = {bye->entrants[SIDE_BLUE], late}, .winner = NONE};
        *place_after(tournament, index) = NONE;
    }
}

static void send_to_back(Tournament *tournament, int32_t entrant) {
    int32_t kept = 0;
    for (int32_t i = 0; i < tournament->entrant_count; i++) {
        if (tournament->line[i] != entrant) {
            tournament->line[kept++] = tournament->line[i];
        }
    }
    tournament->line[kept] = entrant;
}

void pairings_settle(Tournament *tournament, int32_t index, int32_t winner, SettledBy how) {
    Pairing *pairing = &tournament->pairings[index];
    pairing->stage = PAIRING_DONE;
    pairing->winner = winner;
    pairing->settled_by = how;
    if (tournament->format == FORMAT_KNOCKOUT && index < tournament->pairing_count - 1) {
        *place_after(tournament, index) = winner;
    } else if (tournament->format == FORMAT_WINNER_STAYS) {
        // A challenger has to win to take the table.
        const bool taken = winner == pairing->entrants[SIDE_RED];
        send_to_back(tournament, pairing->entrants[taken ? SIDE_BLUE : SIDE_RED]);
    }
}

int32_t winner_stays_length(const Tournament *tournament) {
    return 2 * (tournament->entrant_count - 1);
}

static void pair_next_in_line(Tournament *tournament) {
    const int32_t last = tournament->pairing_count - 1;
    if (last >= 0 && tournament->pairings[last].stage == PAIRING_CALLED) {
        return;
    }
    // Until it is called, it follows whoever comes and goes.
    if (last >= 0 && tournament->pairings[last].stage == PAIRING_WAITING) {
        tournament->round_count = --tournament->pairing_count;
    }
    int32_t present = 0;
    for (int32_t entrant = 0; entrant < tournament->entrant_count; entrant++) {
        if (tournament->entrants[entrant].withdrawn) {
            send_to_back(tournament, entrant);
        } else {
            present++;
        }
    }
    if (present >= SIDE_COUNT && tournament->pairing_count < winner_stays_length(tournament)) {
        add_pairing(tournament, tournament->pairing_count, tournament->line[0],
                    tournament->line[1]);
    }
}

void pairings_move_on(Tournament *tournament) {
    if (tournament->format == FORMAT_WINNER_STAYS) {
        pair_next_in_line(tournament);
    }
    for (int32_t i = tournament->pairing_count - 1; i >= 0; i--) {
        if (tournament->pairings[i].stage != PAIRING_DONE) {
            return;
        }
    }
    tournament->stage = TOURNAMENT_OVER;
}
