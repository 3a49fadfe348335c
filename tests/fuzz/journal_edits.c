#include "fuzz/journal_edits.h"

#include "net/journal.h"

typedef enum {
    EDIT_FLIP,
    EDIT_INSERT,
    EDIT_CUT,
    EDIT_DROP,
    EDIT_REPEAT,
    EDIT_FILE, // flips bits anywhere, and mends nothing
    EDIT_TEAR,
} EditKind;

typedef struct {
    EditKind kind;
    uint8_t record, at, value;
} Edit;

static bool replace(void *file, int32_t number, JournalWrite write, const uint8_t *bytes,
                    size_t size) {
    (void)number;
    (void)write;
    text_cut(file, 0);
    text_add_bytes(file, (const char *)bytes, size);
    return true;
}

// `record` starts with its kind. The log's header at the end of some has a fuzzer of its own.
static void add_edited(Journal *journal, ByteReader record, Edit edit) {
    const size_t at = edit.at % record.size;
    Packet head;
    write_bytes(packet_start(&head), read_bytes(&record, at), at);
    if (edit.kind == EDIT_FLIP || edit.kind == EDIT_INSERT) {
        write_u8(&head.writer,
                 (uint8_t)(edit.value ^ (edit.kind == EDIT_FLIP ? read_u8(&record) : 0)));
    }
    const size_t rest = edit.kind == EDIT_CUT ? 0 : reader_left(&record);
    const int32_t copies = edit.kind == EDIT_REPEAT ? 2 + edit.value % 10 : 1;
    for (int32_t i = 0; i < copies && edit.kind != EDIT_DROP; i++) {
        journal_add_with(journal, &head, record.bytes + record.offset, rest);
    }
}

void journal_edit(Text *file, ByteReader *input) {
    Edit edit = {.kind = (EditKind)(read_u8(input) % (EDIT_TEAR + 1))};
    edit.record = read_u8(input);
    edit.at = read_u8(input);
    edit.value = read_u8(input);
    const size_t place = file->size > 0 ? (edit.record * 256U + edit.at) % file->size : 0;
    ByteReader records;
    if (edit.kind == EDIT_TEAR) {
        text_cut(file, place);
    } else if (edit.kind == EDIT_FILE && file->size > 0) {
        ((uint8_t *)file->bytes)[place] ^= edit.value;
    } else if (journal_open((const uint8_t *)text_string(file), file->size, &records, NULL)) {
        Journal journal = {.sink = {file, replace}};
        JournalRecord kind = JOURNAL_PASS;
        ByteReader body;
        journal_begin(&journal);
        for (int32_t i = 0; journal_next(&records, &kind, &body); i++) {
            add_edited(&journal, reader_over(body.bytes, body.size),
                       i == edit.record ? edit : (Edit){.kind = EDIT_FLIP});
        }
        journal_commit(&journal);
        journal_free(&journal);
    }
}
