#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "online/desync.h"
#include "os/file.h"
#include "replay/reader.h"

#define MAGIC "GRDS"

enum {
    MAGIC_SIZE = 4,
    DESYNC_VERSION = 1,
    BESIDE_THE_LOG = MAX_SNAPSHOT_BYTES + 64,
};

bool desync_save(const char *path, const Match *match, Ticks bad_tick, Error *error) {
    const MatchLog *log = match_log(match);
    uint8_t *bytes = malloc(log->size + BESIDE_THE_LOG);
    if (bytes == NULL) {
        return error_set(error, "out of memory");
    }
    ByteWriter writer = writer_over(bytes, log->size + BESIDE_THE_LOG);
    write_bytes(&writer, MAGIC, MAGIC_SIZE);
    write_u16(&writer, DESYNC_VERSION);
    write_varint(&writer, (uint32_t)bad_tick);
    write_varint(&writer, (uint32_t)log->size);
    write_bytes(&writer, log->bytes, log->size);
    sim_write(&writer, match_state(match));
    write_u32(&writer, hash_crc32(0, bytes, writer.size));
    const bool saved = os_file_replace(path, bytes, writer.size, error);
    free(bytes);
    return saved;
}

// The log's own hashes are left unchecked: they may be the ones that went wrong.
static bool replay_log(const uint8_t *log, size_t size, DesyncReport *report, Error *error) {
    sim_start(&report->rules, &report->header.setup, &report->replayed);
    LogReader reader = log_reader_start(log_header_size(log, size));
    log_reader_promise(&reader, report->saved.tick);
    LogRead read = LOG_READ_TICK;
    LogTick tick;
    while (reader.tick < report->saved.tick &&
           (read = log_read_tick(&reader, log, size, &tick, error)) == LOG_READ_TICK) {
        sim_step(&report->rules, &report->replayed, &tick.commands, NULL);
    }
    return read != LOG_READ_DAMAGED;
}

// Zeros may follow it, as after a power cut, and its own last bytes may be zeros too.
static bool has_checksum(const uint8_t *bytes, size_t size) {
    const size_t filled = size_before_zeros(bytes, size);
    const size_t least = filled > sizeof(uint32_t) ? filled : sizeof(uint32_t);
    for (size_t end = least; end <= min_size(size, least + sizeof(uint32_t)); end++) {
        ByteReader sum = reader_over(bytes + end - sizeof(uint32_t), sizeof(uint32_t));
        if (read_u32(&sum) == hash_crc32(0, bytes, end - sizeof(uint32_t))) {
            return true;
        }
    }
    return false;
}

bool desync_read(const uint8_t *bytes, size_t size, DesyncReport *report, Error *error) {
    ByteReader reader = reader_over(bytes, size);
    const uint8_t *magic = read_bytes(&reader, MAGIC_SIZE);
    const uint16_t version = read_u16(&reader);
    if (reader.failed || memcmp(magic, MAGIC, MAGIC_SIZE) != 0) {
        return error_set(error, "it is not a state that was saved at a desync");
    }
    if (version != DESYNC_VERSION) {
        return error_set(error, "it has format %d, and this version reads format %d", version,
                         DESYNC_VERSION);
    }
    report->bad_tick = read_below(&reader, INT32_MAX);
    const size_t log_size = read_varint(&reader);
    const uint8_t *log = read_bytes(&reader, log_size);
    if (reader.failed || !has_checksum(bytes, size)) {
        return error_set(error, "it is damaged");
    }
    if (!log_read_header(log, log_size, &report->header, &report->rules, error)) {
        return false;
    }
    if (!sim_read(&reader, &report->rules, &report->saved)) {
        return error_set(error, "its state is not one that its rules allow");
    }
    return replay_log(log, log_size, report, error);
}

bool desync_hides_seats(const DesyncReport *first, const DesyncReport *second) {
    const bool one_desync = first->header.seed == second->header.seed &&
                            first->header.date == second->header.date &&
                            first->saved.tick == second->saved.tick;
    return !one_desync && (log_is_secret(&first->header, first->saved.result) ||
                           log_is_secret(&second->header, second->saved.result));
}

bool desync_load(const char *path, DesyncReport *report, Error *error) {
    OsBytes file;
    if (os_file_read(path, MAX_LOG_BYTES + BESIDE_THE_LOG, &file, error) != OS_OK) {
        return false;
    }
    Error fault;
    const bool read = desync_read(file.bytes, file.size, report, &fault);
    os_bytes_free(&file);
    return read || error_set(error, "cannot use %s: %s", path, fault.message);
}
