// A room's matches: who is at which, the scores, and how long a finished one is kept.
#include <string.h>

#include "net/room_view.h"
#include "server.h"

enum {
    START_UNHEARD_MS = 5000,
    START_WITHIN_MS = 60000,
};

void member_stand_up(Member *member) {
    participant_destroy(member->participant);
    member->participant = NULL;
    member->match = NULL;
}

void member_sit_in(Member *member, RoomMatch *match, SeatSet seats) {
    member_stand_up(member);
    member->participant = participant_create(match->server, seats, ++member->visits);
    member->match = member->participant != NULL ? match : NULL;
}

// Its file stays until the room's journal no longer names it.
static void close_match(RoomServer *room, RoomMatch *match) {
    for (int32_t i = 0; i < room->member_count; i++) {
        if (room->members[i].match == match) {
            member_stand_up(&room->members[i]);
        }
    }
    table_server_destroy(match->server);
    match->server = NULL;
    match->needed = false;
    room_note_change(room);
}

void matches_call_off(RoomServer *room, RoomTable *table) {
    if (table->match != NULL && !match_has_started(table->match)) {
        close_match(room, table->match);
        table->match = NULL;
        room_revise(room, table);
    }
}

static bool close_oldest_finished(RoomServer *room) {
    RoomMatch *oldest = NULL;
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        RoomMatch *match = &room->matches[i];
        if (match->server != NULL && match->scored &&
            (oldest == NULL || match->dealt_us < oldest->dealt_us)) {
            oldest = match;
        }
    }
    if (oldest != NULL) {
        close_match(room, oldest);
    }
    return oldest != NULL;
}

// There are more places than tables, so only a server can refuse.
bool matches_make_space(RoomServer *room) {
    const RoomServices *services = &room->services;
    do {
        const int32_t kept = matches_kept(room);
        if (kept < ROOM_MATCHES &&
            (services->may_deal == NULL || services->may_deal(services->context, kept))) {
            return true;
        }
    } while (close_oldest_finished(room));
    return false;
}

static RoomMatch *take_place(RoomServer *room) {
    RoomMatch *match = room->matches;
    while (match->server != NULL) {
        match++;
    }
    return match;
}

static Message side_names(const RoomMatch *match, Side side) {
    const LogHeader *header = match_header(table_server_match(match->server));
    return names_of_seats(header, seats_of_side(side) & seats_all(header->setup.seat_count));
}

void matches_open(RoomServer *room, RoomTable *table, TableServer *server) {
    RoomMatch *match = take_place(room);
    match->server = server;
    match->table = table;
    memcpy(match->players, table->chairs, sizeof match->players);
    match->dealt_us = room->time.now_us;
    match->scored = false;
    match->needed = true;
    table->match = match;
    room->match_count++;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        const Chair *chair = &table->chairs[seat];
        if (chair->occupant == OCCUPANT_PERSON && chair->person == 0) {
            member_sit_in(chair->member, match, chairs_of(chair->member));
        }
    }
    room_journal_open_match(room, match);
    room_report(room, "Match %d begins: %s against %s.", room->match_count,
                side_names(match, SIDE_BLUE).text, side_names(match, SIDE_RED).text);
}

// A match that a player never gets is no loss for anyone: the table goes back to its lobby.
static void watch_start(RoomServer *room, const RoomMatch *match) {
    const bool late = ms_since(&room->time, match->dealt_us) > START_WITHIN_MS;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const Chair *chair = &match->players[seat];
        if (chair->member != NULL &&
            (late || member_silence_ms(room, chair->member) > START_UNHEARD_MS)) {
            chat_note(room, "The match was called off, since %s did not get it.",
                      late ? "a player" : chair->member->names[chair->person]);
            matches_call_off(room, match->table);
            return;
        }
    }
}

// A tournament must get on: there a tick limit decides by crowns, and a desync, which might come
// again and again, is a draw. False for a match that does not count.
static bool find_score(const RoomMatch *match, MatchScore *score) {
    const SimState *state = match_state(table_server_match(match->server));
    const int32_t blue = state->armies[SIDE_BLUE].crowns;
    const int32_t red = state->armies[SIDE_RED].crowns;
    *score = (MatchScore){.winner = NONE, .crowns = {blue, red}};
    switch (table_server_outcome(match->server)) {
    case OUTCOME_PLAYED:
        if (state->result != RESULT_DRAW) {
            score->winner = state->result == RESULT_BLUE ? SIDE_BLUE : SIDE_RED;
        }
        return true;
    case OUTCOME_STOPPED:
        if (blue != red) {
            score->winner = blue > red ? SIDE_BLUE : SIDE_RED;
        }
        return match->table->pairing != NONE;
    case OUTCOME_OUT_OF_STEP:
        *score = (MatchScore){.winner = NONE};
        return match->table->pairing != NONE;
    case OUTCOME_NONE:
    case OUTCOME_ABANDONED:
    case OUTCOME_LEFT:
        break;
    }
    return false;
}

static void credit_players(RoomServer *room, const RoomMatch *match, const MatchScore *score) {
    room->draws += score->winner == NONE ? 1 : 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        Member *member = match->players[seat].member;
        if (member == NULL || match->players[seat].person > 0) {
            continue;
        }
        if (score->winner == NONE) {
            member->draws++;
        } else if (score->winner == (int32_t)seat_side(seat)) {
            member->wins++;
        } else {
            member->losses++;
        }
    }
}

// A challenger has to win to keep the table, and red sat down last.
static void score_friendly(RoomServer *room, RoomTable *table, const MatchScore *score) {
    const int32_t best_of = room->settings.play.best_of;
    scoreline_add(&table->scoreline, score);
    if (best_of > 1 && !scoreline_is_over(&table->scoreline, best_of)) {
        return;
    }
    const int32_t winner = best_of > 1 ? scoreline_leader(&table->scoreline) : score->winner;
    chairs_lift_bans(room, table);
    queue_take_turns(room, table, winner == SIDE_RED ? SIDE_BLUE : SIDE_RED);
}

static void report_score(const RoomServer *room, const RoomMatch *match, const MatchScore *score) {
    const int32_t number = table_server_settings(match->server)->number;
    if (score == NULL || score->winner == NONE) {
        room_report(room, "Match %d %s.", number, score == NULL ? "has no result" : "is a draw");
    } else {
        room_report(room, "Match %d is won by %s.", number,
                    side_names(match, (Side)score->winner).text);
    }
}

// Most of a tournament's matches are seen by few of those whom they concern.
static void announce_score(RoomServer *room, const RoomMatch *match, const MatchScore *score) {
    const Side first = score->winner == SIDE_RED ? SIDE_RED : SIDE_BLUE;
    chat_note(room, "%s %s %s.", side_names(match, first).text,
              score->winner == NONE ? "drew with" : "beat",
              side_names(match, side_other(first)).text);
}

static void finish(RoomServer *room, RoomMatch *match) {
    RoomTable *table = match->table;
    MatchScore score;
    const bool counts = find_score(match, &score);
    if (room->services.finished != NULL) {
        room->services.finished(room->services.context, table_server_match(match->server));
    }
    report_score(room, match, counts ? &score : NULL);
    match->scored = true;
    table->match = NULL;
    table->called_us = room->time.now_us;
    room_note_change(room);
    if (!counts) {
        return;
    }
    credit_players(room, match, &score);
    if (table->pairing != NONE) {
        announce_score(room, match, &score);
        room_tournament_score(room, table, &score);
    } else {
        score_friendly(room, table, &score);
    }
}

// A guest who brings a tick limit to a match that began without one would void it, so the limit is
// that guest's alone, who resigns there.
static void heed_tick_limit(const RoomServer *room, const Member *member) {
    const Ticks limit = member->choices.tick_limit;
    if (limit == 0 || !member_is_at_table(member) || member->match->scored) {
        return;
    }
    TableServer *server = member->match->server;
    const bool was_agreed =
        member->match->table->pairing == NONE &&
        (!table_server_has_started(server) || table_server_settings(server)->tick_limit > 0);
    if (was_agreed || member_is_host(room, member)) {
        table_server_limit(server, limit);
    } else if (match_state(table_server_match(server))->tick >= limit) {
        participant_resign(member->participant, false);
    }
}

static void limit_commands(RoomServer *room, const RoomMatch *match) {
    const int32_t most = room->services.seat_commands;
    const int32_t seat = most > 0 ? table_server_limit_commands(match->server, most) : NONE;
    if (seat != NONE) {
        chat_note(room, "%s forfeits, for more than %d commands in one match.",
                  match_header(table_server_match(match->server))->players[seat].name, most);
    }
}

static void run(RoomServer *room, RoomMatch *match) {
    limit_commands(room, match);
    table_server_update(match->server, room->services.has_time, room->services.context,
                        &room->time);
    if (!match_has_started(match)) {
        watch_start(room, match);
        return;
    }
    room->journal.stale |= room->quick_start;
    room->has_played = true;
    room->quick_start = false;
    if (!match->scored && table_server_outcome(match->server) != OUTCOME_NONE) {
        finish(room, match);
    }
}

static void keep_or_close(RoomServer *room, RoomMatch *match) {
    bool attended = false;
    bool awaited = false;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        if (member->match == match) {
            attended = true;
            awaited |= member_is_at_table(member) &&
                       participant_is_awaited(member->participant, &room->time);
        }
    }
    room->journal.stale |= match->needed && !awaited;
    match->needed &= awaited;
    if (!attended) {
        close_match(room, match);
    }
}

void matches_update(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        heed_tick_limit(room, &room->members[i]);
    }
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        RoomMatch *match = &room->matches[i];
        if (match->server != NULL) {
            run(room, match);
        }
        if (match->server != NULL && match->scored) {
            keep_or_close(room, match);
        }
    }
}
