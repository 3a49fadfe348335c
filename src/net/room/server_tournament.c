// Runs a room's tournament: decides its events from who is there and who has won, and gives each
// pairing a table.
#include "server.h"

// A match that outlasts a stopped tournament goes on as a friendly one.
static void release_tables(RoomServer *room) {
    for (int32_t i = 0; i < room->table_count; i++) {
        RoomTable *table = &room->tables[i];
        if (table->pairing != NONE &&
            (!room_tournament_is_running(room) ||
             room->tournament.pairings[table->pairing].stage != PAIRING_CALLED)) {
            table->pairing = NONE;
            if (table->match == NULL) {
                chairs_clear(room, table);
            }
        }
    }
}

static void announce_end(RoomServer *room) {
    const Tournament *tournament = &room->tournament;
    const int32_t champion = tournament_champion(tournament);
    if (champion == NONE) {
        chat_note(room, "The tournament was stopped.");
    } else {
        chat_note(room, "%s won the tournament!", tournament->entrants[champion].name);
    }
}

// False for one that cannot happen now.
static bool happen(RoomServer *room, const TournamentEvent *event) {
    const bool was_running = room_tournament_is_running(room);
    if (!tournament_apply(&room->tournament, event)) {
        return false;
    }
    Packet bytes;
    tournament_event_write(packet_start(&bytes), event);
    text_add_bytes(&room->events, (const char *)bytes.bytes, bytes.writer.size);
    room_note_change(room);
    release_tables(room);
    if (was_running && !room_tournament_is_running(room)) {
        announce_end(room);
    }
    return true;
}

static bool happen_to(RoomServer *room, TournamentEventKind kind, int32_t index) {
    return happen(room, &(TournamentEvent){.kind = kind, .index = index});
}

static void enter(RoomServer *room, const Entrant *entrant) {
    happen(room, &(TournamentEvent){.kind = TOURNAMENT_ENTERS, .entrant = *entrant});
}

bool room_tournament_start(RoomServer *room) {
    const DealStamp stamp = room_stamp(room);
    Entrant entrants[MAX_ENTRANTS];
    const int32_t count = draw_entrants(room, stamp.seed, entrants);
    if (count < SIDE_COUNT) {
        return false;
    }
    const TournamentEvent opening = {.kind = TOURNAMENT_OPENS,
                                     .number = room->tournament.number + 1,
                                     .date = stamp.date,
                                     .format = room->settings.play.format,
                                     .best_of = room->settings.play.best_of};
    room->tournament = (Tournament){0};
    text_free(&room->events);
    happen(room, &opening);
    for (int32_t i = 0; i < count; i++) {
        enter(room, &entrants[i]);
    }
    happen_to(room, TOURNAMENT_STARTS, 0);
    room->quick_start = false;
    chat_note(room, "%s: the tournament begins.", format_name(opening.format));
    return true;
}

void room_tournament_stop(RoomServer *room) {
    happen_to(room, TOURNAMENT_STOPS, 0);
}

void room_tournament_score(RoomServer *room, RoomTable *table, const MatchScore *score) {
    happen(room,
           &(TournamentEvent){.kind = TOURNAMENT_SCORES, .index = table->pairing, .score = *score});
}

// NULL unless it is there to play.
static Member *find_player(RoomServer *room, const Entrant *entrant, int32_t which) {
    const int32_t number = entrant->members[which];
    return number != NONE && member_is_player(&room->members[number]) ? &room->members[number]
                                                                      : NULL;
}

// A team is there while a person of it is. A bot fills in for the other.
static bool is_present(RoomServer *room, const Entrant *entrant) {
    bool present = false;
    for (int32_t i = 0; i < ENTRANT_MEMBERS; i++) {
        const Member *member = find_player(room, entrant, i);
        present |= member != NULL && (entrant->is_bot || !member->is_bot);
    }
    return present;
}

// The entrants who have a match under way, their own or a friendly one.
static EntrantSet find_busy(const RoomServer *room) {
    const Tournament *tournament = &room->tournament;
    EntrantSet busy = 0;
    for (int32_t i = 0; i < room->table_count; i++) {
        const RoomTable *table = &room->tables[i];
        for (int32_t seat = 0; table->match != NULL && seat < table->seat_count; seat++) {
            const int32_t entrant =
                table->pairing != NONE
                    ? tournament->pairings[table->pairing].entrants[seat_side(seat)]
                    : tournament_entrant_of(tournament,
                                            member_number(room, table->chairs[seat].member));
            busy |= entrant != NONE ? entrant_bit(entrant) : 0;
        }
    }
    return busy;
}

// Whoever leaves in a match is withdrawn once that has its result.
static void follow_entrants(RoomServer *room, EntrantSet busy) {
    for (int32_t i = 0; i < room->tournament.entrant_count; i++) {
        const Entrant *entrant = &room->tournament.entrants[i];
        const bool present = is_present(room, entrant);
        if (present && entrant->withdrawn) {
            happen_to(room, TOURNAMENT_READMITS, i);
        } else if (!present && !entrant->withdrawn && (busy & entrant_bit(i)) == 0) {
            happen_to(room, TOURNAMENT_WITHDRAWS, i);
        }
    }
}

// Those who wait for a pairing take no seat meanwhile, or they would hold everyone up.
static void follow_players(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member_is_player(member) && member_is_heard(room, member) &&
            tournament_entrant_of(&room->tournament, i) == NONE &&
            tournament_has_room(&room->tournament)) {
            const Entrant latecomer = draw_entrant_of(room, member, NULL);
            enter(room, &latecomer);
        }
        const bool wants_friendly =
            member->table != NULL ? chairs_can_change(member->table) : member->ticket != 0;
        if (wants_friendly && room_tournament_needs(room, member)) {
            chairs_withdraw(room, member);
        }
    }
}

// An unused one, or else any without a match.
static RoomTable *find_table(RoomServer *room) {
    RoomTable *table = chairs_find_unused(room);
    for (int32_t i = 0; i < room->table_count && table == NULL; i++) {
        table = chairs_can_change(&room->tables[i]) ? &room->tables[i] : NULL;
    }
    return table;
}

static void call_next(RoomServer *room, EntrantSet busy) {
    const int32_t pairing = tournament_next_call(&room->tournament, busy);
    RoomTable *table = pairing != NONE ? find_table(room) : NULL;
    if (table != NULL && happen_to(room, TOURNAMENT_CALLS, pairing)) {
        chairs_clear(room, table);
        table->seat_count = room->settings.seat_count;
        table->pairing = pairing;
        table->called_us = room->time.now_us;
        room_revise(room, table);
    }
}

static void line_up(RoomServer *room, const RoomTable *table, Side side, Chair chairs[MAX_SEATS]) {
    const Tournament *tournament = &room->tournament;
    const Entrant *entrant =
        &tournament->entrants[tournament->pairings[table->pairing].entrants[side]];
    int32_t seat = (int32_t)side;
    for (int32_t i = 0; i < ENTRANT_MEMBERS; i++) {
        Member *member = find_player(room, entrant, i);
        if (member == NULL || member_is_playing(member)) {
            continue;
        }
        const int32_t people = entrant->members[1] == NONE ? member->people : 1;
        for (int32_t person = 0; person < people && seat < table->seat_count; person++) {
            chairs[seat] = (Chair){.member = member, .person = person};
            seat += SIDE_COUNT;
        }
    }
}

// Again before each match, since a team's members come and go.
static void seat_pairing(RoomServer *room, RoomTable *table) {
    Chair wanted[MAX_SEATS] = {0};
    line_up(room, table, SIDE_BLUE, wanted);
    line_up(room, table, SIDE_RED, wanted);
    bool same = chairs_empty(table) == 0;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        same &= table->chairs[seat].member == wanted[seat].member;
    }
    if (!same) {
        chairs_clear(room, table);
    }
    for (int32_t seat = 0; seat < table->seat_count && !same; seat++) {
        chairs_seat(room, table, seat, wanted[seat].member, wanted[seat].person);
    }
}

static bool is_due_to_start(const RoomServer *room) {
    int32_t people = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        people +=
            member_is_heard(room, member) && !member_is_choosing(room, member) ? member->people : 0;
    }
    return room->quick_start && room->settings.play.format != FORMAT_FREE_PLAY &&
           people >= (room->players > 0 ? room->players : room->settings.seat_count);
}

void room_tournament_update(RoomServer *room) {
    if (!room_tournament_is_running(room) &&
        !(is_due_to_start(room) && room_tournament_start(room))) {
        return;
    }
    follow_players(room);
    const EntrantSet busy = find_busy(room);
    follow_entrants(room, busy);
    int32_t walkover = tournament_next_walkover(&room->tournament);
    while (walkover != NONE && happen_to(room, TOURNAMENT_WALKS, walkover)) {
        walkover = tournament_next_walkover(&room->tournament);
    }
    call_next(room, busy);
    for (int32_t i = 0; i < room->table_count; i++) {
        RoomTable *table = &room->tables[i];
        if (table->pairing != NONE && table->match == NULL) {
            seat_pairing(room, table);
        }
    }
}
