// A TableReport and a TableRelay each start with the assignment's number and a byte whose low half
// is a set of seats and whose high half says which further parts there are.
#include "packets.h"

#include "replay/header.h"

enum {
    SET_MASK = 0x0f,
    REPORT_HAS_HASH = 0x10,
    RELAY_HAS_HOLD = 0x10,
    RELAY_HAS_ABSENCES = 0x20,
    RELAY_HAS_AIMS = 0x40,
    ABSENCE_STEP_MS = 100,
};

// Fails the reader for a seat that is not among `allowed`.
static SeatSet seats_among(ByteReader *reader, uint32_t seats, SeatSet allowed) {
    reader->failed |= (seats & ~(uint32_t)allowed) != 0;
    return (SeatSet)(seats & allowed);
}

ByteWriter *table_message_start(Packet *message, TableMessage kind, int32_t table) {
    write_count(net_message_start(message, (uint8_t)kind), table);
    return &message->writer;
}

void assignment_write(ByteWriter *writer, const Assignment *assignment) {
    write_u8(writer, assignment->number);
    write_count(writer, assignment->incarnation);
    write_count(writer, assignment->seat_count);
    write_u8(writer, assignment->seats);
    write_u8(writer, assignment->granted);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(assignment->granted, seat)) {
            write_count(writer, assignment->resume[seat]);
        }
    }
    write_count(writer, assignment->header_size);
    write_u64(writer, assignment->header_hash);
}

bool assignment_read(ByteReader *reader, Assignment *assignment) {
    *assignment = (Assignment){.number = read_u8(reader)};
    assignment->incarnation = read_count(reader);
    assignment->seat_count = read_below(reader, MAX_SEATS + 1);
    assignment->seats = seats_among(reader, read_u8(reader), seats_all(assignment->seat_count));
    assignment->granted = seats_among(reader, read_u8(reader), assignment->seats);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assignment->resume[seat] = seats_have(assignment->granted, seat) ? read_tick(reader) : 0;
    }
    assignment->header_size = read_below(reader, MAX_LOG_HEADER_BYTES + 1);
    assignment->header_hash = read_u64(reader);
    return !reader->failed && assignment->header_size > 0;
}

void ending_write(ByteWriter *writer, const TableEnding *ending) {
    write_count(writer, (int32_t)ending->outcome);
    write_count(writer, ending->ticks);
    write_u32(writer, ending->hash);
    write_count(writer, ending->bad_tick);
}

TableEnding ending_read(ByteReader *reader) {
    TableEnding ending = {.outcome = (TableOutcome)read_below(reader, OUTCOME_OUT_OF_STEP + 1)};
    ending.ticks = read_tick(reader);
    ending.hash = read_u32(reader);
    ending.bad_tick = read_tick(reader);
    return ending;
}

bool aims_equal(SeatAim a, SeatAim b) {
    return a.shown == b.shown && (!a.shown || (a.deck_index == b.deck_index &&
                                               a.cell.x == b.cell.x && a.cell.y == b.cell.y));
}

static SeatSet seats_aiming(const SeatAim aims[MAX_SEATS]) {
    SeatSet seats = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeatAim *aim = &aims[seat];
        if (aim->shown && aim->deck_index >= 0 && aim->deck_index < MAX_DECK && aim->cell.x >= 0 &&
            aim->cell.x < MAX_ARENA_WIDTH && aim->cell.y >= 0 && aim->cell.y < MAX_ARENA_HEIGHT) {
            seats |= seat_bit(seat);
        }
    }
    return seats;
}

static void write_aims(ByteWriter *writer, SeatSet seats, const SeatAim aims[MAX_SEATS]) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(seats, seat)) {
            write_count(writer, aims[seat].deck_index);
            write_count(writer, aims[seat].cell.x);
            write_count(writer, aims[seat].cell.y);
        }
    }
}

static void read_aims(ByteReader *reader, SeatSet seats, SeatAim aims[MAX_SEATS]) {
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        aims[seat] = (SeatAim){.shown = seats_have(seats, seat)};
        if (aims[seat].shown) {
            aims[seat].deck_index = read_below(reader, MAX_DECK);
            aims[seat].cell.x = read_below(reader, MAX_ARENA_WIDTH);
            aims[seat].cell.y = read_below(reader, MAX_ARENA_HEIGHT);
        }
    }
}

static int32_t read_lead(ByteReader *reader) {
    return clamp_i32(read_signed(reader), -MAX_LEAD, MAX_LEAD);
}

void report_write(ByteWriter *writer, const Assignment *assignment, const TableReport *report) {
    const SeatSet aiming = seats_aiming(report->aims) & assignment->granted;
    write_u8(writer, assignment->number);
    write_u8(writer, (uint8_t)(aiming | (report->has_hash ? REPORT_HAS_HASH : 0)));
    write_count(writer, report->tick);
    write_signed(writer, report->lead);
    if (report->has_hash) {
        write_u32(writer, report->hash);
    }
    for (int32_t seat = 0; seat < assignment->seat_count; seat++) {
        write_signed(writer, report->acks[seat] - report->tick);
        if (seats_have(assignment->granted, seat)) {
            stream_piece_write(writer, &report->pieces[seat], report->tick);
        }
    }
    write_aims(writer, aiming, report->aims);
}

bool report_read(ByteReader *reader, const Assignment *assignment, TableReport *report) {
    if (read_u8(reader) != assignment->number) {
        return false;
    }
    const uint8_t flags = read_u8(reader);
    report->tick = read_tick(reader);
    report->lead = read_lead(reader);
    report->has_hash = (flags & REPORT_HAS_HASH) != 0;
    report->hash = report->has_hash ? read_u32(reader) : 0;
    for (int32_t seat = 0; seat < assignment->seat_count; seat++) {
        report->acks[seat] = read_tick_near(reader, report->tick);
        if (seats_have(assignment->granted, seat)) {
            stream_piece_read(reader, seat, report->tick, &report->pieces[seat]);
        }
    }
    read_aims(reader, seats_among(reader, flags & SET_MASK, assignment->granted), report->aims);
    return read_whole(reader);
}

static void write_absences(ByteWriter *writer, const Absences *absences) {
    write_u8(writer, (uint8_t)(absences->absent | absences->stand_ins << MAX_SEATS));
    write_u8(writer, (uint8_t)(absences->away | absences->excused << MAX_SEATS));
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(absences->absent, seat)) {
            write_count(writer, absences->absent_ms[seat] / ABSENCE_STEP_MS);
        }
    }
}

static void read_absences(ByteReader *reader, SeatSet all, Absences *absences) {
    const uint8_t first = read_u8(reader);
    const uint8_t second = read_u8(reader);
    absences->absent = seats_among(reader, first & SET_MASK, all);
    absences->stand_ins = seats_among(reader, first >> MAX_SEATS, all);
    absences->away = seats_among(reader, second & SET_MASK, absences->absent);
    absences->excused = seats_among(reader, second >> MAX_SEATS, absences->absent);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        if (seats_have(absences->absent, seat)) {
            absences->absent_ms[seat] =
                read_below(reader, INT32_MAX / ABSENCE_STEP_MS + 1) * ABSENCE_STEP_MS;
        }
    }
}

void relay_write(ByteWriter *writer, const Assignment *assignment, const TableRelay *relay) {
    const SeatSet aiming = seats_aiming(relay->aims);
    const bool absences = (relay->absences.absent | relay->absences.stand_ins) != 0;
    write_u8(writer, assignment->number);
    write_u8(writer,
             (uint8_t)(relay->with_piece | (relay->hold != HOLD_NONE ? RELAY_HAS_HOLD : 0) |
                       (absences ? RELAY_HAS_ABSENCES : 0) | (aiming != 0 ? RELAY_HAS_AIMS : 0)));
    write_count(writer, relay->front);
    write_signed(writer, relay->lead);
    for (int32_t seat = 0; seat < assignment->seat_count; seat++) {
        if (seats_have(assignment->granted, seat)) {
            write_signed(writer, relay->acks[seat] - relay->front);
        }
        if (seats_have(relay->with_piece, seat)) {
            stream_piece_write(writer, &relay->pieces[seat], relay->front);
        }
    }
    if (relay->hold != HOLD_NONE) {
        write_count(writer, (int32_t)relay->hold);
        write_count(writer, relay->countdown_ms);
    }
    if (absences) {
        write_absences(writer, &relay->absences);
    }
    if (aiming != 0) {
        write_u8(writer, aiming);
        write_aims(writer, aiming, relay->aims);
    }
}

bool relay_read(ByteReader *reader, const Assignment *assignment, TableRelay *relay) {
    if (read_u8(reader) != assignment->number) {
        return false;
    }
    const SeatSet all = seats_all(assignment->seat_count);
    const uint8_t flags = read_u8(reader);
    relay->with_piece = seats_among(reader, flags & SET_MASK, all);
    relay->front = read_tick(reader);
    relay->lead = read_lead(reader);
    for (int32_t seat = 0; seat < assignment->seat_count; seat++) {
        const bool granted = seats_have(assignment->granted, seat);
        relay->acks[seat] = granted ? read_tick_near(reader, relay->front) : 0;
        if (seats_have(relay->with_piece, seat)) {
            stream_piece_read(reader, seat, relay->front, &relay->pieces[seat]);
        }
    }
    const bool held = (flags & RELAY_HAS_HOLD) != 0;
    relay->hold = held ? (Hold)read_below(reader, HOLD_COUNTING + 1) : HOLD_NONE;
    relay->countdown_ms = held ? read_below(reader, NET_MAX_COUNTDOWN_MS + 1) : 0;
    relay->absences = (Absences){0};
    if ((flags & RELAY_HAS_ABSENCES) != 0) {
        read_absences(reader, all, &relay->absences);
    }
    const uint8_t aiming = (flags & RELAY_HAS_AIMS) != 0 ? read_u8(reader) : 0;
    read_aims(reader, seats_among(reader, aiming, all), relay->aims);
    return read_whole(reader);
}
