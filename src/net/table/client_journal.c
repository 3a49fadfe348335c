// A table in a member's journal. The room has the rest.
//
//     ASSIGNMENT  the table's number, the assignment, the log's header
//     COMMAND     tick, command
//     NOTE        the lender's text, once the match has begun
#include <string.h>

#include "client.h"

void client_journal_command(const TableClient *client, Ticks tick, const Command *command) {
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_COMMAND);
    write_count(writer, tick);
    command_write(writer, command);
    journal_add(client->config.journal, &record);
}

static void add_note(const TableClient *client) {
    Packet record;
    write_bytes(journal_record_start(&record, JOURNAL_NOTE), client->note, strlen(client->note));
    journal_add(client->config.journal, &record);
}

void table_client_keep_note(TableClient *client, const char *note) {
    client->note[0] = '\0';
    strncat(client->note, note, sizeof client->note - 1);
    add_note(client);
}

void table_client_write_journal(const TableClient *client) {
    const MatchLog *log = match_log(client->match);
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_ASSIGNMENT);
    write_count(writer, client->number);
    assignment_write(writer, &client->assignment);
    journal_add_with(client->config.journal, &record, log->bytes, log->header_size);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const SeatStream *own = &client->seats[seat].own;
        for (int32_t i = 0; i < own->count; i++) {
            client_journal_command(client, own->items[i].tick, &own->items[i].command);
        }
    }
    if (client->begun) {
        add_note(client);
    }
}
