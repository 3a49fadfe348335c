// What a table's server hears from one member.
#include "sitter.h"

static void hear_plea(Sitter *sitter, Plea plea, const NetTime *time) {
    TableServer *table = sitter->table;
    const Absences absences = presence_absences(table, time);
    const SeatSet own = sitter_seats_with(sitter, DECIDER_MEMBER);
    const SeatSet claimed = absences_to_claim(&absences, own);
    const SeatSet filled = absences_to_fill(&absences, own, table->seat_count);
    switch (plea) {
    case PLEA_CLAIM_WIN:
        if (claimed != 0) {
            table_forfeit(table, seats_first(claimed));
        }
        break;
    case PLEA_SEAT_BOT:
        for (int32_t seat = 0; seat < table->seat_count; seat++) {
            if (seats_have(filled, seat)) {
                table_seat_bot(table, seat, DECIDER_STAND_IN);
            }
        }
        break;
    case PLEA_RESIGN:
        sitter_resign(sitter, false);
        break;
    }
}

static void date_desync(const Sitter *sitter, ByteReader *message) {
    Desync *desync = &sitter->table->desync;
    const Ticks tick = hashes_read_difference(message, &sitter->table->hashes);
    if ((desync->seats & sitter->sitting.seats) != 0) {
        desync->bad_tick = tick == NONE ? desync->bad_tick : min_i32(desync->bad_tick, tick);
        desync->dated = true;
    }
}

void sitter_take_message(Sitter *sitter, uint8_t kind, ByteReader *message, const NetTime *time) {
    const TableServer *table = sitter->table;
    if (read_count(message) != table->terms.number) {
        return;
    }
    if (kind == NET_FETCH) {
        sitter->fetch_from = read_below(message, sitter->sitting.header_size);
        sitter->fetch_to = read_below(message, sitter->sitting.header_size + 1);
    } else if (kind == NET_HASHES) {
        date_desync(sitter, message);
    } else if (kind == NET_DONE) {
        sitter->done = sitter->sitting.seats == 0 || table->ending.outcome != OUTCOME_NONE;
    } else if (kind == NET_PLEA) {
        const Plea plea = (Plea)read_below(message, PLEA_RESIGN + 1);
        if (read_whole(message) && table->started && table_is_running(table)) {
            hear_plea(sitter, plea, time);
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

void sitter_take_payload(Sitter *sitter, ByteReader *payload, const NetTime *time) {
    TableServer *table = sitter->table;
    const SeatSet granted = sitter->sitting.granted;
    TableReport report;
    if (!sitter_is_seated(sitter) || !report_read(payload, &sitter->sitting, &report) ||
        has_forfeit(&report, granted)) {
        return;
    }
    sitter->session.reported = true;
    const Ticks limit = table_known(table, 0) + table_far_behind(table);
    const SeatSet stood_in = sitter_seats_with(sitter, DECIDER_STAND_IN);
    const bool is_back = report.tick + match_delay(table->match) + TICKS_PER_SECOND >= table->front;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        sitter->session.acks[seat] = report.acks[seat];
        if (seats_have(granted, seat) && table_is_running(table)) {
            stream_take(&table->seats[seat].stream, &report.pieces[seat], limit);
        } else if (seats_have(stood_in, seat) && is_back && table_is_running(table)) {
            presence_give_back(table, seat, time);
        }
    }
    presence_note_report(table, granted, &report, time);
}
