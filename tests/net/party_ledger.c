#include "net/party_ledger.h"

#include <stdlib.h>
#include <string.h>

#include "net/room/server.h"

enum {
    MAX_ENTRIES = 4096
};

// A match, which is known by its seed.
typedef struct {
    uint64_t seed;
    bool counts;
    int32_t pairing;
    int32_t winner;
    int32_t members[MAX_SEATS];
    bool seen[MAX_MACHINES];
} Entry;

struct Ledger {
    Lan *lan;
    const char *fault;
    int32_t count;
    Entry entries[MAX_ENTRIES];
};

static Entry *find_entry(Ledger *ledger, const Match *match) {
    for (int32_t i = 0; i < ledger->count; i++) {
        if (ledger->entries[i].seed == match_header(match)->seed) {
            return &ledger->entries[i];
        }
    }
    return NULL;
}

static int32_t winner_of(const SimState *state) {
    const int32_t lead = state->armies[SIDE_BLUE].crowns - state->armies[SIDE_RED].crowns;
    if (state->result == RESULT_DRAW || (state->result == RESULT_NONE && lead == 0)) {
        return NONE;
    }
    const bool blue = state->result == RESULT_NONE ? lead > 0 : state->result == RESULT_BLUE;
    return blue ? SIDE_BLUE : SIDE_RED;
}

static void note_finished(void *context, const Match *match) {
    Ledger *ledger = context;
    const RoomServer *room = ledger->lan->host->station.server;
    const RoomMatch *played = room->matches;
    while (played->server == NULL || table_server_match(played->server) != match) {
        played++;
    }
    if (find_entry(ledger, match) != NULL || ledger->count == MAX_ENTRIES) {
        return;
    }
    const TableOutcome outcome = table_server_outcome(played->server);
    Entry *entry = &ledger->entries[ledger->count++];
    *entry = (Entry){.seed = match_header(match)->seed,
                     .pairing = played->table->pairing,
                     .winner = winner_of(match_state(match))};
    entry->counts =
        outcome == OUTCOME_PLAYED || (outcome == OUTCOME_STOPPED && entry->pairing != NONE);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &played->players[seat];
        entry->members[seat] = chair->person == 0 ? member_number(room, chair->member) : NONE;
    }
    ledger->fault = outcome == OUTCOME_OUT_OF_STEP ? "a desync" : ledger->fault;
}

static void note_seen(void *context, const Machine *player) {
    Ledger *ledger = context;
    const TableOutcome outcome = machine_table(player)->outcome;
    if (outcome == OUTCOME_ABANDONED || machine_view(player)->stage == ROOM_CLOSED) {
        return;
    }
    int32_t index = 0;
    while (ledger->lan->machines[index] != player) {
        index++;
    }
    Entry *entry = find_entry(ledger, player->match);
    if (entry == NULL || outcome == OUTCOME_OUT_OF_STEP ||
        entry->winner != winner_of(machine_state(player))) {
        ledger->fault = "a player saw a result that the room did not";
    } else if (entry->seen[index]) {
        ledger->fault = "a player was given a result twice";
    } else {
        entry->seen[index] = true;
    }
}

Ledger *ledger_open(Lan *lan) {
    Ledger *ledger = calloc(1, sizeof *ledger);
    if (ledger == NULL) {
        abort();
    }
    ledger->lan = lan;
    lan->finished = note_finished;
    lan->seen = note_seen;
    lan->tap_context = ledger;
    return ledger;
}

void ledger_close(Ledger *ledger) {
    free(ledger);
}

int32_t ledger_results(const Ledger *ledger) {
    int32_t count = 0;
    for (int32_t i = 0; i < ledger->count; i++) {
        count += ledger->entries[i].counts ? 1 : 0;
    }
    return count;
}

static bool has_members_score(const Ledger *ledger, const RoomView *view, int32_t member) {
    RoomMember left = view->members[member];
    for (const Entry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        for (int32_t seat = 0; seat < MAX_SEATS && entry->counts; seat++) {
            if (entry->members[seat] == member) {
                left.draws -= entry->winner == NONE ? 1 : 0;
                left.wins -= entry->winner == (int32_t)seat_side(seat) ? 1 : 0;
                left.losses -= entry->winner == (int32_t)side_other(seat_side(seat)) ? 1 : 0;
            }
        }
    }
    return left.wins == 0 && left.losses == 0 && left.draws == 0;
}

static bool has_pairings_score(const Ledger *ledger, const RoomView *view, int32_t pairing) {
    Scoreline left = view->tournament.pairings[pairing].scoreline;
    for (const Entry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        if (entry->counts && entry->pairing == pairing) {
            --*(entry->winner == NONE ? &left.draws : &left.wins[entry->winner]);
        }
    }
    return left.draws == 0 && left.wins[SIDE_BLUE] == 0 && left.wins[SIDE_RED] == 0;
}

static bool have_same_standings(const Tournament *ours, const Tournament *hosts) {
    Standing standings[2][MAX_ENTRANTS];
    tournament_standings(ours, standings[0]);
    tournament_standings(hosts, standings[1]);
    bool same = ours->stage == hosts->stage && ours->entrant_count == hosts->entrant_count &&
                ours->pairing_count == hosts->pairing_count &&
                memcmp(standings[0], standings[1], sizeof standings[0]) == 0;
    for (int32_t i = 0; i < ours->entrant_count && same; i++) {
        same = strcmp(ours->entrants[i].name, hosts->entrants[i].name) == 0;
    }
    return same;
}

static const char *view_fault(const Ledger *ledger, const RoomView *view) {
    if (!have_same_standings(&view->tournament, &ledger->lan->host->station.server->tournament)) {
        return "a member holds other standings than the room";
    }
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        if (!has_members_score(ledger, view, i)) {
            return "a member's score has lost a result, or has one twice";
        }
    }
    for (int32_t i = 0; i < view->tournament.pairing_count; i++) {
        if (!has_pairings_score(ledger, view, i)) {
            return "a pairing has lost a result, or has one twice";
        }
    }
    return NULL;
}

const char *ledger_fault(const Ledger *ledger) {
    const Lan *lan = ledger->lan;
    const char *fault = machine_is_alive(lan->host) ? ledger->fault : "the host is dead";
    for (int32_t i = 0; i < lan->machine_count && fault == NULL; i++) {
        const Machine *machine = lan->machines[i];
        if (machine_is_alive(machine) && machine_view(machine)->stage != ROOM_CLOSED) {
            fault = view_fault(ledger, machine_view(machine));
        }
    }
    return fault;
}
