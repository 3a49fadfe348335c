#include "net/room_view.h"

#include "base/text.h"

bool room_view_knows_rules(const RoomView *view) {
    return view->state.revision != 0 && view->pack_stage != PACK_COMING;
}

Message names_of_seats(const LogHeader *header, SeatSet seats) {
    Message names = {{0}};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat)) {
            names = message_of("%s%s%s", names.text, names.text[0] != '\0' ? " and " : "",
                               header->players[seat].name);
        }
    }
    return names;
}

static Message who_is_awaited(const RoomView *view, const LogHeader *header) {
    const TableView *table = &view->table;
    const SeatSet others = table->absent & (SeatSet)~table->seats;
    // A watcher cannot tell whose cable it is, and the players may well be playing on.
    if (table->seats == 0 && table->host_silent && !view->host_away && !view->is_host) {
        return message_of("No connection to %s", view->host_name);
    }
    if (view->host_away && view->state.settings.dedicated) {
        return message_of("The server has stopped and may be back");
    }
    if (view->host_away || (!table->host_silent && table->away != 0)) {
        return message_of("%s closed the game and may rejoin",
                          view->host_away ? view->host_name
                                          : names_of_seats(header, table->away).text);
    }
    if (!table->host_silent && others != 0) {
        return message_of("Waiting for %s", names_of_seats(header, others).text);
    }
    if (view->is_host || (!table->host_silent && table->absent == 0)) {
        return message_of("Waiting for the network");
    }
    return message_of("Waiting for %s", view->host_name);
}

bool room_view_notice(const RoomView *view, const LogHeader *header, Message *headline,
                      Message *detail) {
    const TableView *table = &view->table;
    const bool away = view->host_away || table->away != 0;
    *detail = (Message){{0}};
    if (view->stage != ROOM_PLAYING) {
        return false;
    }
    if (table->catching_up && !table->host_silent) {
        *headline = message_of("Catching up");
        return true;
    }
    if (table->waiting_ms == 0 && !away) {
        return false;
    }
    *headline = who_is_awaited(view, header);
    const ClockText left = clock_text((table->wait_left_ms + 999) / 1000);
    if ((away || table->waiting_ms >= NET_HOLD_MS) && (table->host_silent || table->absent != 0)) {
        const bool is_cut_off = table->seats == 0 && table->host_silent && !away;
        *detail = is_cut_off             ? message_of("Trying for %s more", left.text)
                  : table->forfeit_ahead ? message_of("A forfeit in %s", left.text)
                                         : message_of("The match waits %s more", left.text);
    }
    return true;
}

Message room_view_why_no_result(const RoomView *view) {
    switch (view->table.outcome) {
    case OUTCOME_ABANDONED:
        return view->stage == ROOM_CLOSED
                   ? view->reason
                   : message_of("The host was gone for too long. The match has no result.");
    case OUTCOME_OUT_OF_STEP:
        return message_of("The games went out of step at tick %d. The match has no result.",
                          view->table.bad_tick);
    case OUTCOME_NONE:
    case OUTCOME_PLAYED:
    case OUTCOME_STOPPED:
    case OUTCOME_LEFT:
        break;
    }
    return (Message){{0}};
}
