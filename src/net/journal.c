#include "net/journal.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"

#define MAGIC "GRJN"

enum {
    MAGIC_SIZE = sizeof MAGIC - 1
};

static void add_bytes(Journal *journal, const uint8_t *bytes, size_t size) {
    if (size > 0) {
        text_add_bytes(&journal->bytes, (const char *)bytes, size);
    }
}

static void add_u32(Journal *journal, uint32_t value) {
    uint8_t bytes[sizeof value];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    write_u32(&writer, value);
    add_bytes(journal, bytes, sizeof bytes);
}

static void write_out(Journal *journal, JournalWrite write) {
    const Text *bytes = &journal->bytes;
    if (bytes->failed || !journal->sink.write(journal->sink.context, journal->file, write,
                                              (const uint8_t *)bytes->bytes, bytes->size)) {
        journal_remove(journal);
    }
    // A whole file may be large, and what is added to it never is.
    if (write == JOURNAL_REPLACE) {
        text_free(&journal->bytes);
    } else {
        text_cut(&journal->bytes, 0);
    }
}

void journal_begin(Journal *journal) {
    text_free(&journal->bytes);
    journal->kept = journal->sink.write != NULL;
    journal->gathering = journal->kept;
    journal->gathered = JOURNAL_REPLACE;
    if (journal->kept) {
        text_add(&journal->bytes, MAGIC);
        add_bytes(journal, (const uint8_t[]){JOURNAL_VERSION, 0}, sizeof(uint16_t));
    }
}

void journal_gather(Journal *journal) {
    journal->gathering = journal->kept;
    journal->gathered = JOURNAL_APPEND;
}

void journal_commit(Journal *journal) {
    if (journal->gathering) {
        journal->gathering = false;
        if (journal->bytes.size > 0 || journal->bytes.failed) {
            write_out(journal, journal->gathered);
        }
    }
}

ByteWriter *journal_record_start(Packet *record, JournalRecord kind) {
    write_u8(packet_start(record), (uint8_t)kind);
    return &record->writer;
}

void journal_add_with(Journal *journal, const Packet *record, const uint8_t *more, size_t size) {
    assert(!record->writer.failed);
    if (!journal->kept) {
        return;
    }
    add_u32(journal, (uint32_t)(record->writer.size + size));
    add_bytes(journal, record->bytes, record->writer.size);
    add_bytes(journal, more, size);
    add_u32(journal, hash_crc32(hash_crc32(0, record->bytes, record->writer.size), more, size));
    if (!journal->gathering) {
        write_out(journal, JOURNAL_APPEND);
    }
}

void journal_add(Journal *journal, const Packet *record) {
    journal_add_with(journal, record, NULL, 0);
}

void journal_remove(Journal *journal) {
    journal->kept = false;
    if (journal->sink.write != NULL) {
        journal->sink.write(journal->sink.context, journal->file, JOURNAL_REMOVE, NULL, 0);
    }
}

void journal_free(Journal *journal) {
    text_free(&journal->bytes);
}

bool journal_refuse(Error *error) {
    return error_set(error, "the journal of the unfinished match is damaged");
}

static bool read_frame(ByteReader *records, ByteReader *record, uint32_t *crc) {
    const size_t size = read_u32(records);
    const uint8_t *bytes = read_bytes(records, size);
    *crc = read_u32(records);
    *record = reader_over(bytes, records->failed ? 0 : size);
    return !records->failed;
}

bool journal_open(const uint8_t *bytes, size_t size, ByteReader *records, Error *error) {
    ByteReader file = reader_over(bytes, size);
    const uint8_t *magic = read_bytes(&file, MAGIC_SIZE);
    const uint16_t version = read_u16(&file);
    if (file.failed || memcmp(magic, MAGIC, MAGIC_SIZE) != 0) {
        return journal_refuse(error);
    }
    if (version == 1) {
        return error_set(error, "that match was begun with version 1.0, and this version cannot go "
                                "on with it. Its replay is among your replays");
    }
    if (version != JOURNAL_VERSION) {
        return error_set(error, "the journal has format %d, and this version reads format %d",
                         version, JOURNAL_VERSION);
    }
    *records = file;
    records->size = file.offset;
    ByteReader record;
    uint32_t crc = 0;
    while (read_frame(&file, &record, &crc)) {
        if (record.size == 0 || record.bytes[0] > JOURNAL_PACK ||
            crc != hash_crc32(0, record.bytes, record.size)) {
            // A record that a power cut's zeros have spoilt has nothing else from its last byte on.
            return size_before_zeros(bytes, size) < file.offset || journal_refuse(error);
        }
        records->size = file.offset;
    }
    return true;
}

bool journal_next(ByteReader *records, JournalRecord *kind, ByteReader *body) {
    uint32_t crc = 0;
    if (!read_frame(records, body, &crc)) {
        return false;
    }
    *kind = (JournalRecord)read_u8(body);
    return true;
}
