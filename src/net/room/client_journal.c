// A member's journal, kept for as long as it is in a party, and otherwise from its Ready until it
// has the match's ending. The last record of each kind counts, and the table adds its own.
//
//     PASS     is the host, in a party, the opponent's name, the host's name, wait, it is over,
//              seed, the room's address and key, password, the invite's secret
//     CHOICES  as in the message
#include <string.h>

#include "client.h"

enum {
    TOUCH_EVERY_MS = 5000, // so that the file's age says when the room was last heard
    MOST_TOUCHES = 1000,   // and then it is written anew
};

static const char *opponent_name(const RoomView *view) {
    const int32_t own = max_i32(seats_first(view->seats), 0);
    return view->state.seats[side_other(seat_side(own))].name;
}

static void add_pass(RoomClient *client) {
    const RoomView *view = &client->view;
    const RoomPass *pass = connector_pass(client->connector);
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_PASS);
    write_flag(writer, view->is_host);
    write_flag(writer, view->state.settings.party);
    write_text(writer, client->admitted ? opponent_name(view) : client->journaled.opponent);
    write_text(writer, view->host_name);
    write_count(writer, view->state.settings.wait_ms);
    write_flag(writer, client->wait_is_over);
    write_bytes(writer, pass->seed.bytes, KEY_SIZE);
    net_address_write(writer, pass->address);
    write_bytes(writer, pass->room.bytes, KEY_SIZE);
    password_key_write(writer, &pass->password);
    write_u64(writer, pass->invite.bits);
    journal_add(&client->journal, &record);
    client->journaled.address = pass->address;
    client->journaled.touches++;
}

static void add_choices(RoomClient *client) {
    Packet record;
    choices_write(journal_record_start(&record, JOURNAL_CHOICES), &client->choices);
    journal_add(&client->journal, &record);
    client->journaled.has_choices = true;
}

// The number of the table at which it plays, once it has the match, or else 0.
static int32_t table_to_keep(const RoomClient *client) {
    const TableClient *table = client->table;
    if (table == NULL || table_client_match(table) == NULL) {
        return 0;
    }
    const TableView *view = table_client_view(table);
    const bool outlasts_it = client->room_journal_kept && !client->view.state.settings.party;
    return view->seats != 0 && (view->outcome == OUTCOME_NONE || outlasts_it)
               ? table_client_number(table)
               : 0;
}

static void rewrite(RoomClient *client) {
    client->journaled.table = table_to_keep(client);
    client->journaled.touches = 0;
    journal_begin(&client->journal);
    add_pass(client);
    add_choices(client);
    if (client->journaled.table != 0) {
        table_client_write_journal(client->table);
    }
    journal_commit(&client->journal);
}

static bool is_wanted(const RoomClient *client) {
    const RoomView *view = &client->view;
    if (view->is_host) {
        return client->room_journal_kept;
    }
    if (view->state.settings.party) {
        return true;
    }
    const bool fetching = client->table != NULL && table_client_match(client->table) == NULL &&
                          table_client_view(client->table)->seats != 0;
    // Until the room knows that the last ending is here, it would hand that match to a rejoin as a
    // new one, to be counted again.
    const bool ready = client->admitted && client->choices.ready_for == view->state.revision &&
                       (client->table == NULL || client->released);
    return table_to_keep(client) != 0 || fetching || (client->restored && !client->admitted) ||
           ready;
}

void membership_journal_note_timeout(RoomClient *client) {
    client->wait_is_over = true;
    add_pass(client);
}

void membership_journal_end(RoomClient *client) {
    if (client->journal.kept) {
        journal_remove(&client->journal);
    }
    client->journaled.written = false;
}

void membership_journal_update(RoomClient *client) {
    Journaled *journaled = &client->journaled;
    if (!is_wanted(client)) {
        membership_journal_end(client);
    } else if (!journaled->written || journaled->table != table_to_keep(client) ||
               journaled->touches >= MOST_TOUCHES) {
        // One that has failed is not tried again until there is another match to keep.
        journaled->written = true;
        rewrite(client);
    } else if (!journaled->has_choices) {
        add_choices(client);
    } else if (!net_addresses_equal(journaled->address,
                                    connector_pass(client->connector)->address) ||
               (!client->view.host_silent &&
                take_turn(&client->time, &journaled->next_us, TOUCH_EVERY_MS))) {
        add_pass(client);
    }
}

void room_client_follow_room_journal(RoomClient *client, bool kept) {
    client->room_journal_kept = kept;
}

// The last body of each.
typedef struct {
    ByteReader pass, choices;
    char host_name[PLAYER_NAME_SIZE];
} LastRecords;

// Leaves the pass after the host's name.
static bool read_summary(ByteReader records, JournalSummary *summary, LastRecords *last,
                         Error *error) {
    JournalRecord kind = JOURNAL_PASS;
    ByteReader body;
    bool has_match = false;
    *last = (LastRecords){.pass.failed = true, .choices.failed = true};
    while (journal_next(&records, &kind, &body)) {
        last->pass = kind == JOURNAL_PASS ? body : last->pass;
        last->choices = kind == JOURNAL_CHOICES ? body : last->choices;
        has_match |= kind == JOURNAL_ASSIGNMENT;
    }
    summary->is_host = read_flag(&last->pass);
    summary->party = read_flag(&last->pass);
    summary->in_match = has_match || !summary->party;
    read_text(&last->pass, summary->opponent, sizeof summary->opponent);
    read_text(&last->pass, last->host_name, sizeof last->host_name);
    if (!summary->in_match) {
        memcpy(summary->opponent, last->host_name, PLAYER_NAME_SIZE);
    }
    return !last->pass.failed || journal_refuse(error);
}

bool room_client_read_journal(const uint8_t *journal, size_t size, JournalSummary *summary,
                              Error *error) {
    ByteReader records;
    LastRecords last;
    return journal_open(journal, size, &records, error) &&
           read_summary(records, summary, &last, error);
}

bool membership_journal_restore(RoomClient *client, ByteReader records, RoomPass *pass,
                                Error *error) {
    RoomView *view = &client->view;
    JournalSummary summary;
    LastRecords last;
    if (!read_summary(records, &summary, &last, error)) {
        return false;
    }
    ByteReader body = last.pass;
    view->state.settings.party = summary.party;
    view->is_host = summary.is_host;
    memcpy(client->journaled.opponent, summary.opponent, PLAYER_NAME_SIZE);
    memcpy(view->host_name, last.host_name, PLAYER_NAME_SIZE);
    view->state.settings.wait_ms = read_below(&body, NET_MAX_WAIT_MS + 1);
    client->wait_is_over = read_flag(&body);
    *pass = (RoomPass){.room_known = true};
    key_read(&body, pass->seed.bytes);
    pass->address = net_address_read(&body);
    key_read(&body, pass->room.bytes);
    pass->password = password_key_read(&body);
    pass->invite.bits = read_u64(&body);
    if (!read_whole(&body) || !choices_read(&last.choices, &client->choices)) {
        return journal_refuse(error);
    }
    const MemberServices *services = &client->services;
    client->choices.countdown_ms = services->countdown_ms;
    client->choices.tick_limit =
        services->tick_limit > 0 ? services->tick_limit : client->choices.tick_limit;
    view->people = client->choices.people;
    const TableClientConfig config = membership_table_config(client);
    return table_client_restore(&config, records, &client->table, error);
}
