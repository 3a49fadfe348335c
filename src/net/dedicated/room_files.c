// A room's files, within its share of the disk. The desk's card of a room is a journal of one
// record:
//
//     ROOM   listed, quick, has seed, u64 seed, the room's key, u64 secret, a count and that many
//            u32 addresses
#include "dedicated.h"

enum {
    CARD_FILE = DEDICATED_FILES - 1
};

static int64_t disk_limit(const Dedicated *server) {
    return (int64_t)server->options.disk_mb * BYTES_PER_MB;
}

// The rest is for the matches that are under way.
bool disk_is_short(const Dedicated *server) {
    return server->disk_bytes > disk_limit(server) / 4 * 3;
}

static bool fits(const HostedRoom *hosted, int64_t growth, Error *error) {
    const Dedicated *server = hosted->tenant.server;
    if (growth > 0 && hosted->disk_bytes + growth > (int64_t)ROOM_DISK_MB * BYTES_PER_MB) {
        return error_set(error, "a room may use %d MB of disk", ROOM_DISK_MB);
    }
    return growth <= 0 || server->disk_bytes + growth <= disk_limit(server) ||
           error_set(error, "the server may use %d MB of disk", server->options.disk_mb);
}

bool room_files_write(void *context, int32_t file, JournalWrite write, const uint8_t *bytes,
                      size_t size) {
    HostedRoom *hosted = context;
    Dedicated *server = hosted->tenant.server;
    const DedicatedServices *services = &server->services;
    const int64_t growth = (int64_t)size - (write == JOURNAL_APPEND ? 0 : hosted->file_bytes[file]);
    Error error;
    if (!fits(hosted, growth, &error) || !services->write(services->context, hosted->tenant.number,
                                                          file, write, bytes, size, &error)) {
        tenant_log(&hosted->tenant, "Not saved, so a restart would lose it: %s.", error.message);
        return false;
    }
    hosted->file_bytes[file] += growth;
    hosted->disk_bytes += growth;
    server->disk_bytes += growth;
    return true;
}

// The room's own journal goes first. Without it the rest are known to be left over.
void room_files_remove(HostedRoom *hosted) {
    for (int32_t file = 0; file < DEDICATED_FILES; file++) {
        if (hosted->file_bytes[file] > 0) {
            room_files_write(hosted, file, JOURNAL_REMOVE, NULL, 0);
        }
    }
}

bool room_card_write(HostedRoom *hosted) {
    const RoomCard *card = &hosted->card;
    Packet record;
    ByteWriter *writer = journal_record_start(&record, JOURNAL_ROOM);
    write_flag(writer, card->listed);
    write_flag(writer, card->quick);
    write_flag(writer, card->has_seed);
    write_u64(writer, card->seed);
    write_bytes(writer, card->key.bytes, KEY_SIZE);
    write_u64(writer, card->secret.bits);
    write_count(writer, card->opener_count);
    for (int32_t i = 0; i < card->opener_count; i++) {
        write_u32(writer, card->openers[i]);
    }
    Journal journal = {.sink = {hosted, room_files_write}, .file = CARD_FILE};
    journal_begin(&journal);
    journal_add(&journal, &record);
    journal_commit(&journal);
    journal_free(&journal);
    return journal.kept;
}

bool room_card_read(JournalBytes file, RoomCard *card, Error *error) {
    ByteReader records;
    ByteReader body = {.failed = true};
    JournalRecord kind = JOURNAL_ROOM;
    if (!journal_open(file.bytes, file.size, &records, error)) {
        return false;
    }
    const bool found = journal_next(&records, &kind, &body) && kind == JOURNAL_ROOM;
    card->listed = read_flag(&body);
    card->quick = read_flag(&body);
    card->has_seed = read_flag(&body);
    card->seed = read_u64(&body);
    key_read(&body, card->key.bytes);
    card->secret.bits = read_u64(&body);
    card->opener_count = read_below(&body, MAX_SEATS + 1);
    for (int32_t i = 0; i < card->opener_count; i++) {
        card->openers[i] = read_u32(&body);
    }
    return (found && read_whole(&body)) || journal_refuse(error);
}
