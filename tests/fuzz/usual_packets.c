#include "fuzz/usual_packets.h"

#include "net/room/client.h"
#include "net/room/pages.h"
#include "net/table/client.h"

static void write_tournament(ByteWriter *writer) {
    static const TournamentEvent events[] = {
        {TOURNAMENT_OPENS, .number = 1, .format = FORMAT_KNOCKOUT, .best_of = 1},
        {TOURNAMENT_ENTERS, .entrant = {"Ada", {0, NONE}, .is_bot = false}},
        {TOURNAMENT_ENTERS, .entrant = {"Bo", {1, NONE}, .is_bot = false}},
        {TOURNAMENT_ENTERS, .entrant = {"Cy", {2, NONE}, .is_bot = false}},
        {.kind = TOURNAMENT_STARTS},
        {TOURNAMENT_CALLS, .index = 1},
        {TOURNAMENT_SCORES, .index = 1},
    };
    Packet all;
    packet_start(&all);
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        tournament_event_write(&all.writer, &events[i]);
    }
    tournament_part_write(writer, &(TournamentPart){.size = (int32_t)all.writer.size});
    write_bytes(writer, all.bytes, all.writer.size);
}

static void write_room_message(const RoomClient *client, RoomMessage kind, ByteWriter *writer) {
    const RoomView *view = &client->view;
    const int32_t table = client->table != NULL ? client->table->number : 0;
    switch (kind) {
    case NET_CHOICES:
        choices_write(writer, &client->choices);
        write_flag(writer, false);
        break;
    case NET_SAY:
        write_u32(writer, 0);
        write_text(writer, "Hello");
        break;
    case NET_REQUEST:
        request_write(writer, &(RoomRequest){REQUEST_SWAP, .seat = 1, .other_seat = 3});
        break;
    case NET_LEAVE:
    case NET_DISMISS:
        write_u8(writer, 0);
        break;
    case NET_ROOM:
        whereabouts_write(writer,
                          &(Whereabouts){view->member, view->people, table, .seats = view->seats});
        room_state_write(writer, &view->state);
        break;
    case NET_CHAT:
        write_count(writer, client->last_chat_serial + 1);
        chat_line_write(writer, &(ChatLine){0, "Ada", "Hello"});
        break;
    case NET_PAGES:
        write_count(writer, view->member);
        member_page_write(writer, &view->members[view->member]);
        write_count(writer, FIRST_TABLE_PAGE);
        table_page_write(writer, &view->tables[0]);
        write_count(writer, LINKS_PAGE);
        links_page_write(writer, NET_DEFAULT_DELAY, &(LinkQuality){20, 1}, 1);
        break;
    case NET_TOURNAMENT:
        write_tournament(writer);
        break;
    case NET_REFUSAL:
        write_text(writer, "No.");
        break;
    case NET_WANT_PACK:
    case NET_PACK:
        write_count(writer, (int32_t)client->pack.bytes.size);
        break;
    }
}

static void write_table_message(const TableClient *table, TableMessage kind, ByteWriter *writer) {
    const bool runs = table->match != NULL;
    write_count(writer, table->number);
    switch (kind) {
    case NET_FETCH:
        write_count(writer, 0);
        write_count(writer, table->assignment.header_size);
        break;
    case NET_HASHES:
        hashes_write(writer, &table->hashes);
        break;
    case NET_ASK:
        write_count(writer, ASK_CLAIM_WIN);
        break;
    case NET_ASSIGNMENT:
        assignment_write(writer, &table->assignment);
        break;
    case NET_BLOCK:
        write_count(writer, (int32_t)table->fetch.bytes.size);
        break;
    case NET_ENDING:
        ending_write(writer, &(TableEnding){OUTCOME_STOPPED, runs ? client_tick(table) : 0,
                                            runs ? hashes_latest(&table->hashes) : 0, 0});
        break;
    case NET_DONE:
    case NET_CHECK:
        break;
    }
}

void usual_message(const Machine *member, uint8_t kind, Packet *message) {
    const RoomClient *client = machine_client(member);
    ByteWriter *writer = net_message_start(message, kind);
    if (client != NULL && !message_is_for_table(kind)) {
        write_room_message(client, (RoomMessage)kind, writer);
    } else if (client != NULL && client->table != NULL) {
        write_table_message(client->table, (TableMessage)kind, writer);
    }
}

// The next few ticks of a stream, with one command.
static void fill_piece(StreamPiece *piece, const SeatStream *stream, int32_t seat, uint8_t choice) {
    const Command command = {.kind = (CommandKind)(choice % (COMMAND_FORFEIT + 1)), .seat = seat};
    piece->first = stream->end;
    piece->end = stream->end + 4;
    piece->count = 1;
    piece->items[0] = (TimedCommand){piece->end - 1, command};
}

void usual_payload(const Machine *member, bool from_host, uint8_t choice, Packet *payload) {
    static TableRelay relay;
    static TableReport report;
    const TableClient *table = machine_is_alive(member) ? machine_client(member)->table : NULL;
    if (table == NULL || table->match == NULL) {
        write_u8(packet_start(payload), choice);
        return;
    }
    const bool is_full = (choice & 0x80U) != 0;
    relay.front = report.tick = client_tick(table);
    relay.hold = is_full ? HOLD_COUNTING : HOLD_NONE;
    relay.absences.absent = is_full ? seat_bit(0) : 0;
    relay.with_piece = (SeatSet)(seat_bit(table->assignment.seat_count) - 1);
    report.has_hash = is_full;
    report.hash = hashes_latest(&table->hashes);
    for (int32_t i = 0; i < MAX_SEATS; i++) {
        const ClientSeat *seat = &table->seats[i];
        relay.acks[i] = report.acks[i] = seat->known.end;
        relay.aims[i].shown = report.aims[i].shown = is_full && i < table->assignment.seat_count;
        fill_piece(&relay.pieces[i], &seat->known, i, choice);
        fill_piece(&report.pieces[i], &seat->known, i, choice);
    }
    if (from_host) {
        relay_write(packet_start(payload), &table->assignment, &relay);
    } else {
        report_write(packet_start(payload), &table->assignment, &report);
    }
}
