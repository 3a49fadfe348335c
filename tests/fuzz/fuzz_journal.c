// A host or its guest rejoins from real journals that have been tampered with, and plays on with
// the other if it can.
//
// The first byte chooses the game and who has crashed, and the second how long ago. Each edit is
// then a byte for which journal, and those of journal_edits.h. Every seed has an edit,
// so what they reach lies behind mended checksums.
//
// Must reach: room_server_restore table_server_restore table_client_restore tournament_apply
// Must reach: listener_call journal_refuse
#include "fuzz/fuzz.h"
#include "fuzz/journal_edits.h"
#include "fuzz/moments.h"
#include "fuzz/worlds.h"
#include "net/fixed_random.h"

enum {
    MAX_EDITS = 16,
    EDIT_SIZE = 5,
    LONG_AGO_MS = 60000,
    NOTICED_MS = 2500, // by then the other end has begun to call again, and a short wait is over
    FRAME_US = 100000,
    FRAMES = 8,
    SLOW_FRAME_US = 1500000,
};

// The second byte's bits.
enum {
    LONG_AGO = 1,
    ALONE = 2, // nobody answers, until every wait is over
};

static const Moment moments[] = {
    MOMENT_SEATED,   MOMENT_PLAYING,     MOMENT_TEAMS,      MOMENT_BEFORE_FORFEIT,
    MOMENT_STOOD_IN, MOMENT_PARTY_MATCH, MOMENT_TOURNAMENT, MOMENT_BETWEEN_ROUNDS,
};

static void *build(int32_t index) {
    LiveGame *game = moment_build((int32_t)moments[index / 2]);
    Lan *lan = game->lan;
    lan->guest->asleep = false;
    machine_kill(index % 2 == 0 ? lan->host : lan->guest, 0);
    lan_run(lan, moments[index / 2] == MOMENT_SEATED ? 0 : NOTICED_MS);
    return game;
}

static const Worlds crashes = {2 * COUNT_OF(moments), build, moment_destroy};

FUZZ_WORLDS(crashes)

static void play_on(Lan *lan, const Machine *crashed, bool alone) {
    const int64_t frame_us = alone ? SLOW_FRAME_US : FRAME_US;
    for (int32_t i = 0; i < lan->machine_count; i++) {
        lan->machines[i]->frame_us = frame_us;
        lan->machines[i]->asleep = alone && lan->machines[i] != crashed;
    }
    lan_run(lan, us_to_ms(FRAMES * frame_us));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) {
        return 0;
    }
    ByteReader input = reader_over(data, size);
    LiveGame *game = world_enter(&crashes, read_u8(&input) % crashes.count);
    const uint8_t choice = read_u8(&input);
    Lan *lan = game->lan;
    fixed_random_go_on();
    Machine *crashed = machine_is_alive(lan->host) ? lan->guest : lan->host;
    crashed->killed_us -= (choice & LONG_AGO) != 0 ? ms_to_us(LONG_AGO_MS) : 0;
    Text *const files[] = {&crashed->journal, &crashed->room_journals[0],
                           &crashed->room_journals[1]};
    for (int32_t i = 0; i < MAX_EDITS && reader_left(&input) >= EDIT_SIZE; i++) {
        Text *file = files[read_u8(&input) % (crashed == lan->host ? COUNT_OF(files) : 1)];
        journal_edit(file, &input);
    }
    room_journal_port((JournalBytes){(const uint8_t *)text_string(files[1]), files[1]->size},
                      &(uint16_t){0}, NULL);
    Error error = {{0}};
    if (machine_rejoin(crashed, &error)) {
        play_on(lan, crashed, (choice & ALONE) != 0);
    } else {
        REQUIRE(error.message[0] != '\0');
    }
    world_leave(&crashes, game);
    return 0;
}
