#include "room_words.h"

Message room_names(const RoomView *view, SeatSet seats) {
    Message names = {{0}};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat)) {
            seats &= (SeatSet)~seat_bit(seat);
            const char *joint = seats != 0 ? ", " : " and ";
            names = message_of("%s%s%s", names.text, names.text[0] != '\0' ? joint : "",
                               view->state.seats[seat].name);
        }
    }
    return names;
}

int32_t room_seat_of(const RoomView *view, int32_t person) {
    return seats_first(person > 0 ? view->second : view->seats & (SeatSet)~view->second);
}

Side room_near_side(const RoomView *view) {
    return seat_side(max_i32(room_seat_of(view, 0), 0));
}

SeatSet room_seats_with(const RoomView *view, Occupant occupant) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        seats |= view->state.seats[seat].occupant == occupant ? seat_bit(seat) : 0;
    }
    return seats;
}

SeatSet room_ready_people(const RoomView *view) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        const bool ready =
            seats_have(view->seats, seat) ? view->ready : view->state.seats[seat].ready;
        seats |= ready ? seat_bit(seat) : 0;
    }
    return seats & room_seats_with(view, OCCUPANT_PERSON);
}

SeatSet room_silent_people(const RoomView *view) {
    const bool has_host = !view->state.settings.dedicated;
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < view->state.settings.seat_count; seat++) {
        const RoomSeat *place = &view->state.seats[seat];
        seats |= place->silent || (place->is_owner && has_host && view->host_silent)
                     ? seat_bit(seat)
                     : 0;
    }
    return seats;
}

bool room_is_in_own_match(const RoomView *view) {
    return view->stage == ROOM_PLAYING && view->table.seats != 0;
}

bool room_is_in_tournament(const RoomView *view) {
    return tournament_is_still_in(&view->tournament, room_view_entrant(view));
}

int32_t room_challenger(const RoomView *view) {
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        if (view->members[i].role == MEMBER_PLAYER && view->members[i].challenged == view->member) {
            return i;
        }
    }
    return NONE;
}

Headcount room_headcount(const RoomView *view) {
    static const MemberRole order[] = {MEMBER_PLAYER, MEMBER_BOT, MEMBER_ONLOOKER};
    Headcount headcount = {0};
    for (int32_t i = 0; i < COUNT_OF(order) * MAX_MEMBERS; i++) {
        const RoomMember *member = &view->members[i % MAX_MEMBERS];
        if (member->role != order[i / MAX_MEMBERS]) {
            continue;
        }
        headcount.members[headcount.count++] = i % MAX_MEMBERS;
        headcount.machines += member->role != MEMBER_BOT ? 1 : 0;
        if (member->role == MEMBER_ONLOOKER) {
            headcount.onlookers++;
        } else {
            headcount.players += member->names[1][0] != '\0' ? 2 : 1;
        }
    }
    return headcount;
}

Message room_member_name(const RoomMember *member) {
    return message_of("%s%s%s", member->names[0], member->names[1][0] != '\0' ? " and " : "",
                      member->names[1]);
}

Message room_member_score(const RoomMember *member) {
    return member->wins + member->losses + member->draws > 0
               ? message_of("%d-%d", (int)member->wins, (int)member->losses)
               : (Message){{0}};
}

int32_t room_matches_live(const RoomView *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        count += view->tables[i].playing ? 1 : 0;
    }
    return count;
}

bool room_table_is_used(const TableSummary *table) {
    bool used = table->playing || table->pairing != NONE;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        used |= table->occupants[seat] != OCCUPANT_NONE;
    }
    return used;
}

int32_t room_free_seat(const TableSummary *table) {
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        if (table->occupants[seat] == OCCUPANT_NONE) {
            return seat;
        }
    }
    return NONE;
}

Watchers room_watchers(const RoomView *view, int32_t table) {
    Watchers watchers = {0};
    for (int32_t i = 0; i < MAX_MEMBERS; i++) {
        const RoomMember *member = &view->members[i];
        if (member->role != MEMBER_NOBODY && member->watching == table) {
            watchers.names = message_of("%s%s%s", watchers.names.text,
                                        watchers.count++ > 0 ? ", " : "", member->names[0]);
        }
    }
    return watchers;
}

static Message word_missing(const RoomView *view, int32_t count) {
    const Message players =
        count == 1 ? message_of("one more player") : message_of("%d more players", (int)count);
    return message_of("Waiting for %s%s.", players.text,
                      !view->is_owner ? ""
                      : count == 1    ? ", or a bot"
                                      : ", or bots");
}

static Message word_unready(const RoomView *view, SeatSet unready) {
    const SeatSet others = unready & (SeatSet)~view->seats;
    if (others == 0) {
        return message_of("Everyone else is ready.");
    }
    if (others != unready) {
        return message_of("The match starts when everyone is ready.");
    }
    return message_of("Waiting for %s to be ready.", room_names(view, others).text);
}

static RoomWait room_wait(const RoomView *view, int32_t players) {
    const SeatSet people = room_seats_with(view, OCCUPANT_PERSON);
    const SeatSet silent = room_silent_people(view);
    const SeatSet unready = people & (SeatSet)~room_ready_people(view);
    const int32_t empty = seats_count(room_seats_with(view, OCCUPANT_NONE));
    const int32_t missing = players > 0 ? min_i32(players - seats_count(people), empty) : empty;
    const bool dedicated = view->state.settings.dedicated;
    if (view->host_away && dedicated) {
        return (RoomWait){message_of("The server has stopped, and may be back in a moment."), true};
    }
    if (view->host_away) {
        return (RoomWait){message_of("The host, %s, is away and may rejoin.", view->host_name),
                          true};
    }
    if (view->host_silent) {
        return (RoomWait){
            message_of("No answer from %s%s.", dedicated ? "" : "the host, ", view->host_name),
            true};
    }
    if (view->state.playing && view->stage != ROOM_LOADING && view->seats == 0) {
        return (RoomWait){message_of("A match is being played."), false};
    }
    // Nobody can join a Quick match's room, which is the only kind without an owner.
    if (dedicated && view->state.owner_name[0] == '\0' && view->match_count > 0 && empty > 0) {
        return (RoomWait){message_of("A player has left. Leave, to find another match."), true};
    }
    if (silent != 0) {
        return (RoomWait){message_of("No answer from %s.", room_names(view, silent).text), true};
    }
    if (view->state.playing || (missing <= 0 && unready == 0)) {
        return (RoomWait){message_of("Starting the match."), false};
    }
    return (RoomWait){missing > 0 ? word_missing(view, missing) : word_unready(view, unready),
                      false};
}

Message room_word_queue(int32_t place) {
    return place == 0 ? message_of("You are first in the queue.")
                      : message_of("You are in the queue, with %d ahead of you.", (int)place);
}

static Message word_seatless(const RoomView *view) {
    const RoomMember *own = &view->members[view->member];
    if (own->queue != NONE) {
        return room_word_queue(own->queue);
    }
    if (view->watch == WATCH_ANY) {
        return message_of("You are watching. The next match opens by itself.");
    }
    if (view->watch != NONE) {
        return message_of("You are watching table %d. Its match opens by itself.",
                          (int)view->watch + 1);
    }
    if (view->tournament.stage == TOURNAMENT_RUNNING && view->people > 0) {
        return room_view_next_up(view);
    }
    return message_of("%s", view->people == 0 ? "You only look on."
                                              : "Take a seat, queue, or challenge someone.");
}

RoomWait room_status(const RoomView *view, int32_t players) {
    const int32_t challenger = room_challenger(view);
    const int32_t challenged = view->members[view->member].challenged;
    if (view->host_silent || view->host_away || !view->state.settings.party) {
        return room_wait(view, players);
    }
    if (challenger != NONE) {
        return (RoomWait){message_of("%s challenges you!", view->members[challenger].names[0]),
                          true};
    }
    if (challenged != NONE) {
        return (RoomWait){message_of("Waiting for %s to accept your challenge.",
                                     view->members[challenged].names[0]),
                          false};
    }
    if (view->seats != 0) {
        return room_wait(view, players);
    }
    return (RoomWait){room_is_in_tournament(view) ? room_view_next_up(view) : word_seatless(view),
                      false};
}
