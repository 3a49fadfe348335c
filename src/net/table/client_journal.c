// A table in a member's journal. The room has the rest.
//
//     SITTING  the table's number, the sitting, the log's header
//     COMMAND  tick, command
//     NOTE     the lender's text, once the match has begun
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
    ByteWriter *writer = journal_record_start(&record, JOURNAL_SITTING);
    write_count(writer, client->number);
    sitting_write(writer, &client->sitting);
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

static bool read_command(TableClient *client, ByteReader *body) {
    const Ticks tick = read_tick(body);
    Command command;
    return command_read(body, &command) && read_whole(body) &&
           seats_have(client->sitting.seats, command.seat) &&
           stream_add(&client->seats[command.seat].own, tick, &command) == tick;
}

static bool read_note(TableClient *client, ByteReader *body) {
    const size_t size = reader_left(body);
    if (size >= sizeof client->note) {
        return false;
    }
    memcpy(client->note, read_bytes(body, size), size);
    client->note[size] = '\0';
    client->begun = true;
    return true;
}

// `header` is at the sitting, and `records` after that record.
static bool read_table(TableClient *client, ByteReader *header, ByteReader records, Error *error) {
    bool whole = sitting_read(header, &client->sitting);
    JournalRecord kind = JOURNAL_SITTING;
    ByteReader body;
    while (whole && journal_next(&records, &kind, &body)) {
        whole = kind != JOURNAL_COMMAND || read_command(client, &body);
        whole = whole && (kind != JOURNAL_NOTE || read_note(client, &body));
    }
    if (!whole) {
        return journal_refuse(error);
    }
    // Nothing is decided here until the server says from where.
    client->sitting.granted = 0;
    client->view.seats = client->sitting.seats;
    const size_t size = reader_left(header);
    return client_open_match(client, read_bytes(header, size), size,
                             client->begun ? client->note : NULL, error);
}

bool table_client_restore(const TableClientConfig *config, ByteReader records, TableClient **client,
                          Error *error) {
    JournalRecord kind = JOURNAL_PASS;
    ByteReader body;
    *client = NULL;
    while (kind != JOURNAL_SITTING) {
        if (!journal_next(&records, &kind, &body)) {
            return true;
        }
    }
    *client = table_client_create(config, read_count(&body));
    if (*client == NULL) {
        return error_set(error, "out of memory");
    }
    if (!read_table(*client, &body, records, error)) {
        table_client_destroy(*client);
        *client = NULL;
    }
    return *client != NULL;
}
