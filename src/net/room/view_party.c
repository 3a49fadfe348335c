// Words for a party's tables and its tournament.
#include "net/room_view.h"

int32_t room_view_entrant(const RoomView *view) {
    return tournament_entrant_of(&view->tournament, view->member);
}

Message room_view_side_names(const RoomView *view, int32_t table, Side side) {
    const TableSummary *summary = &view->tables[table];
    Message names = {{0}};
    for (int32_t seat = (int32_t)side; seat < summary->seat_count; seat += SIDE_COUNT) {
        const int32_t member = summary->members[seat];
        if (summary->occupants[seat] != OCCUPANT_NONE) {
            names = message_of("%s%s%s", names.text, names.text[0] != '\0' ? " and " : "",
                               member != NONE ? view->members[member].names[summary->persons[seat]]
                                              : "a bot");
        }
    }
    return names;
}

int32_t room_view_table_of(const RoomView *view, int32_t pairing) {
    for (int32_t i = 0; i < ROOM_MAX_TABLES && pairing != NONE; i++) {
        if (view->tables[i].pairing == pairing) {
            return i;
        }
    }
    return view->state.pairing == pairing && pairing != NONE ? view->state.table : NONE;
}

static Message after_table(const RoomView *view, int32_t pairing) {
    const int32_t table = room_view_table_of(view, pairing);
    return table != NONE ? message_of(", after table %d", table + 1) : (Message){{0}};
}

static Message describe_pairing(const RoomView *view, int32_t entrant, int32_t index) {
    const Tournament *tournament = &view->tournament;
    const Pairing *pairing = &tournament->pairings[index];
    const Side other = pairing->entrants[SIDE_BLUE] == entrant ? SIDE_RED : SIDE_BLUE;
    const int32_t opponent = pairing->entrants[other];
    if (opponent == NONE) {
        const int32_t table = room_view_table_of(view, knockout_feeder(tournament, index, other));
        return table != NONE ? message_of("Next you play the winner of table %d.", table + 1)
                             : message_of("You are through. Your opponent is not known yet.");
    }
    const char *name = tournament->entrants[opponent].name;
    const int32_t table = room_view_table_of(view, index);
    if (table != NONE) {
        return message_of("You play %s now, at table %d.", name, table + 1);
    }
    return message_of("Next you play %s%s.", name,
                      after_table(view, tournament_pairing_of(tournament, opponent)).text);
}

static Message describe_place_in_line(const RoomView *view, int32_t entrant) {
    const Tournament *tournament = &view->tournament;
    int32_t place = 0;
    while (tournament->line[place] != entrant) {
        place++;
    }
    const int32_t ahead = place - SIDE_COUNT;
    if (tournament->pairing_count + ahead >= winner_stays_length(tournament)) {
        return message_of("You have had your last turn.");
    }
    return ahead <= 0 ? message_of("Next you play the winner.")
                      : message_of("You wait for a turn, with %d ahead of you.", ahead);
}

static Message describe_end(const Tournament *tournament, int32_t entrant) {
    const int32_t champion = tournament_champion(tournament);
    if (champion == NONE) {
        return message_of("The tournament was stopped.");
    }
    return message_of("%s won the tournament!",
                      champion == entrant ? "You" : tournament->entrants[champion].name);
}

Message room_view_next_up(const RoomView *view) {
    const Tournament *tournament = &view->tournament;
    const int32_t entrant = room_view_entrant(view);
    if (tournament->stage != TOURNAMENT_RUNNING) {
        return tournament->stage == TOURNAMENT_OVER ? describe_end(tournament, entrant)
                                                    : (Message){{0}};
    }
    if (entrant == NONE || tournament->entrants[entrant].withdrawn) {
        return message_of("You are not in this tournament.");
    }
    const int32_t pairing = tournament_pairing_of(tournament, entrant);
    if (pairing != NONE) {
        return describe_pairing(view, entrant, pairing);
    }
    if (tournament->format == FORMAT_WINNER_STAYS) {
        return describe_place_in_line(view, entrant);
    }
    return message_of("%s", tournament->format == FORMAT_KNOCKOUT ? "You are out of the tournament."
                                                                  : "You have played everyone.");
}
