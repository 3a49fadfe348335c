// A host and its guest rejoin from real journals that have been tampered with, and play on if they
// can.
//
// The first byte chooses the match and how long ago it was. Each edit is then five bytes: which
// journal, how, which record, where in it, and a value. Checksums are mended unless it says not.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "net/lan.h"

enum {
    MAX_EDITS = 16,
    FRAME_US = 50000,
};

typedef enum {
    MATCH_DUEL,
    MATCH_TEAMS,     // with two bots
    MATCH_FORFEITED, // and the guest lacks the ending
    MATCH_IN_TOURNAMENT,
    MATCH_UNSTARTED,
} Kept;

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

typedef struct {
    Text host, room, match, guest;
} Journals;

static Lan *create_lan(void) {
    Lan *lan = lan_create(1, (LinkShape){0});
    lan->content = small_content();
    return lan;
}

static void copy(Text *to, const Text *from) {
    text_cut(to, 0);
    text_add_bytes(to, text_string(from), from->size);
}

static const Journals *journals_of(Kept kept) {
    static Journals all[MATCH_UNSTARTED + 1];
    Journals *journals = &all[kept];
    if (journals->room.size > 0) {
        return journals;
    }
    Lan *lan = create_lan();
    lan_add(lan,
            (MachineOptions){ROLE_HOST, .skip_lobby = true, .players = 2, .wait_ms = 2000,
                             .party = kept == MATCH_IN_TOURNAMENT,
                             .play.format =
                                 kept == MATCH_IN_TOURNAMENT ? FORMAT_KNOCKOUT : FORMAT_FREE_PLAY,
                             .unattended = true, .mode = kept == MATCH_TEAMS ? SMALL_TEAMS : NULL});
    lan_add(lan, (MachineOptions){ROLE_GUEST, .skip_lobby = true, .unattended = true});
    while (lan->host->room_journals[1].size == 0) {
        lan_run(lan, 5);
    }
    lan_run(lan, kept == MATCH_UNSTARTED ? 0 : 1500);
    machine_kill(lan->guest, 0);
    lan_run(lan, kept == MATCH_FORFEITED ? 2500 : 0);
    copy(&journals->host, &lan->host->journal);
    copy(&journals->room, &lan->host->room_journals[0]);
    copy(&journals->match, &lan->host->room_journals[1]);
    copy(&journals->guest, &lan->guest->journal);
    lan_destroy(lan);
    return journals;
}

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

static void apply(Text *file, Edit edit) {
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

// A machine whose program is dead.
static Machine *add_machine(Lan *lan, Role role, const Text *journal, int32_t age_ms) {
    Machine *machine = lan_add(lan, (MachineOptions){.role = ROLE_STRANGER});
    machine->options.role = role;
    machine->address.port = role == ROLE_HOST ? DEFAULT_PORT : machine->address.port;
    machine->frame_us = FRAME_US;
    machine->killed_us = -ms_to_us(age_ms);
    copy(&machine->journal, journal);
    return machine;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ByteReader input = reader_over(data, size);
    const uint8_t choice = read_u8(&input);
    const Journals *journals = journals_of((Kept)(choice % (MATCH_UNSTARTED + 1)));
    const int32_t age_ms = (choice & 16U) != 0 ? 60000 : 0;
    Lan *lan = create_lan();
    Machine *host = add_machine(lan, ROLE_HOST, &journals->host, age_ms);
    Machine *guest = add_machine(lan, ROLE_GUEST, &journals->guest, age_ms);
    copy(&host->room_journals[0], &journals->room);
    copy(&host->room_journals[1], &journals->match);
    Text *const files[] = {&host->room_journals[0], &host->journal, &guest->journal,
                           &host->room_journals[1]};
    for (int32_t i = 0; i < MAX_EDITS && reader_left(&input) >= 5; i++) {
        const uint8_t *edit = read_bytes(&input, 5);
        apply(files[edit[0] % COUNT_OF(files)],
              (Edit){(EditKind)(edit[1] % (EDIT_TEAR + 1)), edit[2], edit[3], edit[4]});
    }
    room_journal_port((JournalBytes){(const uint8_t *)text_string(files[0]), files[0]->size},
                      &(uint16_t){0}, NULL);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        Error error = {{0}};
        if (!machine_rejoin(lan->machines[i], &error) && error.message[0] == '\0') {
            abort();
        }
    }
    lan_run(lan, (choice & 8U) != 0 ? 12000 : 1000);
    lan_destroy(lan);
    return 0;
}
