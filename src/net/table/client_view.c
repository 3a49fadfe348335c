// Works out what a screen is to say about a table that is under way.
#include "client.h"

static void show_absences(const TableClient *client, TableView *view, int32_t wait_ms) {
    const Absences *absences = &client->latest.absences;
    int32_t longest_ms = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(absences->absent, seat) && absences->absent_ms[seat] >= longest_ms) {
            longest_ms = absences->absent_ms[seat];
            view->forfeit_ahead = !seats_have(absences->excused, seat);
        }
    }
    view->absent = absences->absent;
    view->away = absences->away;
    // A player who is just back is absent in the server's eyes for a moment longer.
    if ((absences->absent & ~view->seats) != 0 || view->waiting_ms >= NET_NOTICE_MS) {
        view->waiting_ms = max_i32(view->waiting_ms, longest_ms);
    }
    view->wait_left_ms = wait_ms - longest_ms;
    view->can_claim_win = absences_to_claim(absences, client->assignment.granted) != 0;
    view->can_seat_bot =
        absences_to_fill(absences, client->assignment.granted, client->assignment.seat_count) != 0;
}

void client_update_view(TableClient *client, HostContact contact, const NetTime *time) {
    const LatestRelay *latest = &client->latest;
    const bool ended = client->ending.outcome != OUTCOME_NONE;
    const int32_t countdown_ms = latest->hold == HOLD_COUNTING && !ended
                                     ? max_i32(us_to_ms(latest->resume_us - time->now_us), 0)
                                     : 0;
    const bool waits = client->blocked && countdown_ms == 0 && client_tick(client) > 0;
    client->blocked_us = waits ? client->blocked_us + time->elapsed_us : 0;
    client->stalled_us += waits ? time->elapsed_us : 0;

    TableView *view = &client->view;
    *view = (TableView){
        .seats = client->assignment.seats,
        .bad_tick = NONE,
        .countdown_ms = countdown_ms,
        .catching_up = client->was_assigned && feed_is_catching_up(client),
        .stalled_ms = us_to_ms(client->stalled_us),
        .waiting_ms = max_i32(us_to_ms(client->blocked_us), contact.silence_ms),
        .wait_left_ms = contact.wait_ms - contact.silence_ms,
        .host_silent = contact.silence_ms >= NET_NOTICE_MS,
        .stand_ins = latest->absences.stand_ins,
    };
    if (!view->host_silent && !ended) {
        show_absences(client, view, contact.wait_ms);
    }
    view->wait_left_ms = max_i32(view->wait_left_ms, 0);
    if (view->waiting_ms < NET_NOTICE_MS && view->away == 0) {
        view->waiting_ms = 0;
    }
}
