// A table's client from its journal. client_journal.c has the records.
#include <string.h>

#include "client.h"

static bool read_command(TableClient *client, ByteReader *body) {
    const Ticks tick = read_tick(body);
    Command command;
    return command_read(body, &command) && read_whole(body) &&
           seats_have(client->assignment.seats, command.seat) &&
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

// `header` is at the assignment, and `records` after that record.
static bool read_table(TableClient *client, ByteReader *header, ByteReader records, Error *error) {
    bool whole = assignment_read(header, &client->assignment);
    JournalRecord kind = JOURNAL_ASSIGNMENT;
    ByteReader body;
    while (whole && journal_next(&records, &kind, &body)) {
        whole = kind != JOURNAL_COMMAND || read_command(client, &body);
        whole = whole && (kind != JOURNAL_NOTE || read_note(client, &body));
    }
    if (!whole) {
        return journal_refuse(error);
    }
    // Nothing is decided here until the server says from where.
    client->assignment.granted = 0;
    client->view.seats = client->assignment.seats;
    const size_t size = reader_left(header);
    return client_open_match(client, read_bytes(header, size), size,
                             client->begun ? client->note : NULL, error);
}

bool table_client_restore(const TableClientConfig *config, ByteReader records, TableClient **client,
                          Error *error) {
    JournalRecord kind = JOURNAL_PASS;
    ByteReader body;
    *client = NULL;
    while (kind != JOURNAL_ASSIGNMENT) {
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
