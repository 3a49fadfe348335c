// What a table's server hears from one member.
#include "participant.h"

static void hear_request(Participant *participant, TableRequest request, const NetTime *time) {
    TableServer *table = participant->table;
    const Absences absences = presence_absences(table, time);
    const SeatSet own = participant_seats_with(participant, DECIDER_MEMBER);
    const SeatSet claimed = absences_to_claim(&absences, own);
    const SeatSet filled = absences_to_fill(&absences, own, table->seat_count);
    switch (request) {
    case ASK_CLAIM_WIN:
        if (claimed != 0) {
            table_forfeit(table, seats_first(claimed));
        }
        break;
    case ASK_SEAT_BOT:
        for (int32_t seat = 0; seat < table->seat_count; seat++) {
            if (seats_have(filled, seat)) {
                table_seat_bot(table, seat, DECIDER_STAND_IN);
            }
        }
        break;
    case ASK_RESIGN:
        participant_resign(participant, false);
        break;
    }
}

static void date_desync(const Participant *participant, ByteReader *message) {
    Desync *desync = &participant->table->desync;
    const Ticks tick = hashes_read_difference(message, &participant->table->hashes);
    if ((desync->seats & participant->assignment.seats) != 0) {
        desync->bad_tick = tick == NONE ? desync->bad_tick : min_i32(desync->bad_tick, tick);
        desync->dated = true;
    }
}

void participant_take_message(Participant *participant, uint8_t kind, ByteReader *message,
                              const NetTime *time) {
    const TableServer *table = participant->table;
    if (read_count(message) != table->settings.number) {
        return;
    }
    if (kind == NET_FETCH) {
        participant->fetch_from = read_below(message, participant->assignment.header_size);
        participant->fetch_to = read_below(message, participant->assignment.header_size + 1);
    } else if (kind == NET_HASHES) {
        date_desync(participant, message);
    } else if (kind == NET_DONE) {
        participant->done =
            participant->assignment.seats == 0 || table->ending.outcome != OUTCOME_NONE;
    } else if (kind == NET_ASK) {
        const TableRequest request = (TableRequest)read_below(message, ASK_RESIGN + 1);
        if (read_whole(message) && table->started && table_is_running(table)) {
            hear_request(participant, request, time);
        }
    }
}

// A forfeit would lose a team-mate's match too, so only the server writes one.
static bool has_forfeit(const TableReport *report, SeatSet seats) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        for (int32_t i = 0; seats_have(seats, seat) && i < report->pieces[seat].count; i++) {
            if (report->pieces[seat].items[i].command.kind == COMMAND_FORFEIT) {
                return true;
            }
        }
    }
    return false;
}

void participant_take_payload(Participant *participant, ByteReader *payload, const NetTime *time) {
    TableServer *table = participant->table;
    const SeatSet granted = participant->assignment.granted;
    TableReport report;
    if (!participant_is_seated(participant) ||
        !report_read(payload, &participant->assignment, &report) || has_forfeit(&report, granted)) {
        return;
    }
    participant->session.reported = true;
    const Ticks limit = table_known(table, 0) + table_far_behind(table);
    const SeatSet stood_in = participant_seats_with(participant, DECIDER_STAND_IN);
    const bool is_back = report.tick + match_delay(table->match) + TICKS_PER_SECOND >= table->front;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        participant->session.acks[seat] = report.acks[seat];
        if (seats_have(granted, seat) && table_is_running(table)) {
            stream_take(&table->seats[seat].stream, &report.pieces[seat], limit);
        } else if (seats_have(stood_in, seat) && is_back && table_is_running(table)) {
            presence_give_back(table, seat, time);
        }
    }
    presence_note_report(table, granted, &report, time);
}
