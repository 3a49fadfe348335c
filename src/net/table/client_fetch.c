// Fetches the log's header. Nearly all of it is the rules and the looks, and the first block has
// the rest. So a machine with the same ones writes the header itself, and its hash says whether it
// came out the same.
#include "base/hash.h"
#include "client.h"
#include "replay/summary.h"

static const uint8_t *fetched(const TableClient *client) {
    return (const uint8_t *)client->fetch.bytes.bytes;
}

static bool is_the_header(const TableClient *client, const uint8_t *bytes, size_t size) {
    return size == (size_t)client->assignment.header_size &&
           hash_bytes(HASH_START, bytes, size) == client->assignment.header_hash;
}

static void guess_rest(TableClient *client) {
    const Rules *rules = client->config.rules;
    Text *bytes = &client->fetch.bytes;
    LogSummary summary;
    MatchLog log;
    if (rules == NULL ||
        !log_read_summary(fetched(client), bytes->size, fetched(client), bytes->size, &summary,
                          NULL) ||
        !log_start(&log, rules, client->config.looks, &summary.header, NULL)) {
        return;
    }
    if (is_the_header(client, log.bytes, log.size)) {
        text_cut(bytes, 0);
        text_add_bytes(bytes, (const char *)log.bytes, log.size);
    }
    log_free(&log);
}

bool fetch_take_block(TableClient *client, ByteReader *message, Error *error) {
    HeaderFetch *fetch = &client->fetch;
    const size_t whole = (size_t)client->assignment.header_size;
    const size_t offset = (size_t)read_count(message);
    const size_t size = reader_left(message);
    if (message->failed || offset != fetch->bytes.size || size == 0 || offset + size > whole) {
        return true;
    }
    text_add_bytes(&fetch->bytes, (const char *)read_bytes(message, size), size);
    if (!fetch->guessed && !fetch->bytes.failed) {
        fetch->guessed = true;
        guess_rest(client);
    }
    if (fetch->bytes.failed) {
        return error_set(error, "out of memory");
    }
    if (fetch->bytes.size < whole) {
        return true;
    }
    const bool opened = client_open_match(client, fetched(client), whole, NULL, error);
    text_free(&fetch->bytes);
    return opened;
}

void fetch_ask(TableClient *client, Connection *connection) {
    HeaderFetch *fetch = &client->fetch;
    const int32_t whole = client->assignment.header_size;
    const int32_t to = fetch->guessed ? whole : min_i32(whole, HEADER_BLOCK);
    if (fetch->asked_to < to) {
        Packet message;
        ByteWriter *writer = table_message_start(&message, NET_FETCH, client->number);
        write_count(writer, (int32_t)fetch->bytes.size);
        write_count(writer, to);
        fetch->asked_to = connection_post(connection, &message) ? to : fetch->asked_to;
    }
}
